package main

import (
	"math/bits"
	"slices"

	"github.com/tuneinsight/lattigo/v6/circuits/common/lintrans"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/ring/ringqp"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

type sumOf struct{ sum, giant int }

// A layer with its keys, its encoded weights and its working memory.
//
// Lattigo's transform takes one ciphertext to one, and would repeat each giant step for each input. Here one
// transform sums the hoisted baby steps of all inputs, so that a giant step is taken once for each sum.
type preparedLayer struct {
	layer
	isLast     bool
	params     ckks.Parameters
	evaluator  *ckks.Evaluator
	transforms *lintrans.Evaluator
	matrices   map[sumOf]lintrans.LinearTransformation
	biases     []*rlwe.Plaintext
	digits     []ringqp.Poly
	babies     map[int]*rlwe.Element[ringqp.Poly]
}

// The diagonal under which a transform finds a rotated input. Lattigo keeps 0 for a ciphertext of its own.
func (l layer) label(input, baby int) int {
	return 1 + input*len(l.BabySteps) + slices.Index(l.BabySteps, baby)
}

// One key for each rotation, with only the primes of the layer's level.
func (l layer) keys(params ckks.Parameters, secret *rlwe.SecretKey) rlwe.EvaluationKeySet {
	steps := slices.Concat(l.BabySteps, l.GiantSteps)
	if l.CarryStep != nil {
		steps = append(steps, *l.CarryStep)
	}
	elements := params.GaloisElements(steps)
	if l.IsPaired {
		elements = append(elements, params.GaloisElementForComplexConjugation())
	}
	level := l.Level - 1
	size := rlwe.EvaluationKeyParameters{LevelQ: &level}
	generator := rlwe.NewKeyGenerator(params)
	return rlwe.NewMemEvaluationKeySet(
		generator.GenRelinearizationKeyNew(secret, size),
		generator.GenGaloisKeysNew(elements, secret, size)...)
}

func (t term) slots() any {
	if t.Imaginary == nil {
		return t.Weights
	}
	slots := make([]complex128, len(t.Weights))
	for i := range slots {
		slots[i] = complex(t.Weights[i], t.Imaginary[i])
	}
	return slots
}

func prepare(params ckks.Parameters, encoder *ckks.Encoder, secret *rlwe.SecretKey, l layer, isLast bool) preparedLayer {
	level, levelP := l.Level-1, params.MaxLevelP()
	ringQP := params.RingQP().AtLevel(level, levelP)
	evaluator := ckks.NewEvaluator(params, l.keys(params, secret))
	p := preparedLayer{
		layer:      l,
		isLast:     isLast,
		params:     params,
		evaluator:  evaluator,
		transforms: lintrans.NewEvaluator(evaluator),
		matrices:   map[sumOf]lintrans.LinearTransformation{},
		babies:     map[int]*rlwe.Element[ringqp.Poly]{},
	}
	for _, t := range l.Terms {
		matrix, isKnown := p.matrices[sumOf{t.Sum, t.Giant}]
		if !isKnown {
			matrix = lintrans.NewLinearTransformation(params, lintrans.Parameters{
				LevelQ:        level,
				LevelP:        levelP,
				Scale:         rlwe.NewScale(params.Q()[level]),
				LogDimensions: params.LogMaxDimensions(),
			})
			matrix.N1 = params.MaxSlots() // Every label is a baby step.
			p.matrices[sumOf{t.Sum, t.Giant}] = matrix
		}
		periodic := *matrix.MetaData
		periodic.LogDimensions.Cols = bits.Len(uint(len(t.Weights))) - 1
		diagonal := ringQP.NewPoly()
		check(encoder.Embed(t.slots(), &periodic, diagonal))
		matrix.Vec[l.label(t.Input, t.Baby)] = diagonal
	}
	for _, bias := range l.Biases {
		p.biases = append(p.biases, plaintext(params, encoder, bias, level-1))
	}
	for range params.BaseRNSDecompositionVectorSize(level, levelP) {
		p.digits = append(p.digits, ringQP.NewPoly())
	}
	for input := range l.Inputs {
		for _, baby := range l.BabySteps {
			p.babies[l.label(input, baby)] = rlwe.NewElementExtended(params, 1, level, levelP)
		}
	}
	return p
}

// Fills in an input's baby steps, which stay multiplied by P, and returns what its skip carries.
func (p preparedLayer) rotate(input int, x *rlwe.Ciphertext) *rlwe.Ciphertext {
	level, levelP := p.Level-1, p.params.MaxLevelP()
	p.evaluator.DecomposeNTT(level, levelP, levelP+1, x.Value[1], true, p.digits)
	for _, step := range p.BabySteps {
		baby := p.babies[p.label(input, step)]
		if step != 0 {
			check(p.evaluator.AutomorphismHoistedLazy(level, x, p.digits, p.params.GaloisElement(step), baby))
			continue
		}
		for part := range 2 {
			p.params.RingQ().AtLevel(level).MulScalarBigint(x.Value[part], p.params.PBigInt(), baby.Value[part].Q)
		}
	}
	if p.CarryStep == nil {
		return nil
	}
	carried := ckks.NewCiphertext(p.params, 1, level)
	check(p.evaluator.AutomorphismHoisted(level, x, p.digits, p.params.GaloisElement(*p.CarryStep), carried))
	return carried
}

func (p preparedLayer) run(x []*rlwe.Ciphertext) []*rlwe.Ciphertext {
	carried := make([]*rlwe.Ciphertext, p.Inputs)
	for input := range x {
		carried[input] = p.rotate(input, x[input])
	}
	z := make([]*rlwe.Ciphertext, p.Outputs)
	for key, matrix := range p.matrices {
		sum := ckks.NewCiphertext(p.params, 1, p.Level-1)
		check(p.transforms.MultiplyByDiagMatrixBSGS(x[0], matrix, p.babies, sum))
		check(p.evaluator.Rotate(sum, key.giant, sum))
		if z[key.sum] != nil {
			check(p.evaluator.Add(sum, z[key.sum], sum))
		}
		z[key.sum] = sum
	}
	for k := p.Outputs/2 - 1; p.IsPaired && k >= 0; k-- {
		sum := z[k]
		conjugate := must(p.evaluator.ConjugateNew(sum))
		z[2*k], z[2*k+1] = must(p.evaluator.AddNew(sum, conjugate)), sum
		check(p.evaluator.Sub(sum, conjugate, sum))
		check(p.evaluator.Mul(sum, -1i, sum))
	}
	for output, value := range z {
		check(p.evaluator.Rescale(value, value))
		check(p.evaluator.Add(value, p.biases[output], value))
		if !p.isLast {
			check(p.evaluator.MulRelin(value, value, value))
		}
		if p.CarryStep != nil {
			check(p.evaluator.Add(value, carried[output], value))
		}
	}
	return z
}
