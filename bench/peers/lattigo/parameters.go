package main

import (
	"math/bits"

	"github.com/tuneinsight/lattigo/v6/ring"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

// A job with a slot for each coefficient needs the conjugate-invariant ring. That needs primes of its own,
// which are chosen as long as the preset's.
func parameters(j job) ckks.Parameters {
	ringType, primes := ring.Standard, j.Primes
	if len(j.Input[0]) == j.Degree {
		ringType, primes = ring.ConjugateInvariant, nil
		generators := map[int]*ring.NTTFriendlyPrimesGenerator{}
		for _, prime := range j.Primes {
			length := bits.Len64(prime)
			if generators[length] == nil {
				generator := ring.NewNTTFriendlyPrimesGenerator(uint64(length), uint64(4*j.Degree))
				generators[length] = &generator
			}
			primes = append(primes, must(generators[length].NextDownstreamPrime()))
		}
	}
	special := len(primes) - 1
	return must(ckks.NewParametersFromLiteral(ckks.ParametersLiteral{
		LogN:     bits.Len(uint(j.Degree)) - 1,
		Q:        primes[:special],
		P:        primes[special:],
		RingType: ringType,
	}))
}
