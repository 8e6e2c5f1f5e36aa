package main

import (
	"github.com/tuneinsight/lattigo/v6/ring"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

// SEAL orders slots by powers of 3, and Lattigo by powers of 5. With 5^t = -3, SEAL's slot s is Lattigo's slot
// t s. Placed there, the plan's weights are the same integer polynomials, and are not rounded a second time.
type slotOrder int

func newSlotOrder(params ckks.Parameters) slotOrder {
	t := 1
	for params.RingType() == ring.Standard && params.GaloisElement(t) != uint64(2*params.N()-3) {
		t++
	}
	return slotOrder(t)
}

func (t slotOrder) place(slots []float64) {
	placed := make([]float64, len(slots))
	for s, value := range slots {
		placed[s*int(t)%len(slots)] = value
	}
	copy(slots, placed)
}

func (t slotOrder) restore(placed []float64) []float64 {
	slots := make([]float64, len(placed))
	for s := range slots {
		slots[s] = placed[s*int(t)%len(slots)]
	}
	return slots
}

// Moves all of a job's slots and steps into Lattigo's order.
func (t slotOrder) arrange(j *job) {
	for _, slots := range j.Input {
		t.place(slots)
	}
	for _, l := range j.Layers {
		for _, bias := range l.Biases {
			t.place(bias)
		}
		for i := range l.Terms {
			t.place(l.Terms[i].Weights)
			t.place(l.Terms[i].Imaginary)
			l.Terms[i].Baby *= int(t)
			l.Terms[i].Giant *= int(t)
		}
		for _, steps := range [][]int{l.BabySteps, l.GiantSteps} {
			for i := range steps {
				steps[i] *= int(t)
			}
		}
		if l.CarryStep != nil {
			*l.CarryStep *= int(t)
		}
	}
}
