"""Runs SMO over a working set at a time, so that no n × n matrix is ever needed."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from game.svm.kernels import Kernel
from game.svm.model import Model, as_points
from game.svm.newton import newton_steps, P, STAT
from game.svm.smo import Dual, pair_steps
from game.svm.types import Floats, Ints, Work, finish
from game.svm.warm import warm_start

TOLERANCE = 1e-3

class Solver:
    def __init__(self, points, labels, kernel, c, start=None):
        self.points = as_points(points); self.labels=np.array(labels,float)
        self.kernel, self.c = kernel, float(c)
        low = np.minimum(self.labels * self.c, 0.0)
        self.dual = Dual(np.zeros(len(low)), low, low + self.c, self.labels.copy())
        self._sums = kernel.sums_at(self.points)
        if start is not None:
            warm_start(self.dual, self.points, self.labels, kernel, self._sums, start)

    def run(self):
        dual=self.dual
        rounds=0
        while (gap := dual.gap()) > TOLERANCE and rounds<600:
            STAT['rounds']+=1; rounds+=1
            chosen, whole = self.choose()
            block = Dual(dual.weights[chosen], dual.low[chosen], dual.high[chosen], dual.residuals[chosen])
            pts=self.points[chosen]
            K = self.kernel.matrix(pts,pts)
            cold = not block.weights.any()
            tol = TOLERANCE*.5 if len(chosen)==len(self.points) else max(TOLERANCE*.5, gap*P['inner']) if not whole else max(TOLERANCE*.5,gap*P.get('innerw',.01))
            first = P['first'] if cold else P['wfirst'] if whole else P.get('pfirst',100)
            for _ in islice(pair_steps(block,K,tol), first): STAT['pair']+=1
            if block.gap()>tol:
                for _ in newton_steps(block,K,tol): yield 0.
                for _ in islice(pair_steps(block,K,tol), P.get('after',20)): STAT['pair']+=1
            moved = np.flatnonzero(block.weights != dual.weights[chosen])
            if len(chosen)==len(self.points): dual.residuals[chosen]=block.residuals
            else: dual.residuals -= self._sums(pts[moved], (block.weights-dual.weights[chosen])[moved])
            dual.weights[chosen]=block.weights
            yield 0.
        return self.model()

    def choose(self):
        dual=self.dual; n=len(self.points)
        rising, falling = dual.rising(), dual.falling()
        free = (dual.weights>dual.low)&(dual.weights<dual.high)
        nf=np.count_nonzero(free)
        if n<=P.get('all',100): return np.arange(n), True
        i,j=rising.argmax(), falling.argmin()
        if not dual.weights.any():
            if n<=P.get('allcold',400): return np.arange(n), True
            pick=np.random.default_rng(0).permutation(n)[:P['size']]
            return np.union1d(pick,[i,j]), True
        b=dual.bias()
        viol=np.maximum(rising-b,b-falling)
        if nf<=P['size']:
            viol[free]=np.inf
            nv=np.count_nonzero(viol>0)-nf
            k=min(n,nf+min(nv+P.get('spare',30),P['fresh']))
            if P.get('rand',0) and nv>P['fresh']:
                viol*= np.random.default_rng(STAT['rounds']).random(n)**P['rand']
            viol[[i,j]]=np.inf
            return np.argpartition(-viol,k-1)[:k], True
        k=P.get('part',256)
        if P.get('local',1):
            d=np.minimum(((self.points-self.points[i])**2).sum(1),((self.points-self.points[j])**2).sum(1))
            d[(viol<-P.get('slack',.02))&~free]=np.inf
            d[[i,j]]=-1
            return np.argpartition(d,k-1)[:k], False
        return np.union1d(np.argpartition(-rising,k//2)[:k//2],np.argpartition(falling,k//2)[:k//2]), False

    def model(self):
        d=self.dual; b=d.bias()
        return Model(self.points,self.labels,self.kernel,self.c,np.abs(d.weights),b,d.gap()<=TOLERANCE,self.labels-d.residuals+b)

def train(points, labels, kernel, c=10.0, start=None):
    return finish(Solver(points,labels,kernel,c,start).run())
