// Runs a job (see ../job.ts) from standard input on Lattigo. Slots hold the plan's integers, at scale 1.
package main

import (
	"encoding/json"
	"log"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

type term struct {
	Sum, Input, Baby, Giant int
	Weights, Imaginary      []float64
}

type layer struct {
	Level, Inputs, Outputs int
	IsPaired               bool
	BabySteps, GiantSteps  []int
	CarryStep              *int
	Terms                  []term
	Biases                 [][]float64
}

type job struct {
	Degree, Repeats int
	Primes          []uint64
	Input           [][]float64
	Layers          []layer
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func cpuMs() float64 {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

func plaintext(params ckks.Parameters, encoder *ckks.Encoder, period []float64, level int) *rlwe.Plaintext {
	slots := make([]float64, params.MaxSlots())
	for i := range slots {
		slots[i] = period[i%len(period)]
	}
	plain := ckks.NewPlaintext(params, level)
	plain.Scale = rlwe.NewScale(1)
	check(encoder.Encode(slots, plain))
	return plain
}

func main() {
	runtime.GOMAXPROCS(1)
	var j job
	check(json.NewDecoder(os.Stdin).Decode(&j))
	params := parameters(j)
	order := newSlotOrder(params)
	order.arrange(&j)
	encoder := ckks.NewEncoder(params)
	secret := rlwe.NewKeyGenerator(params).GenSecretKeyNew()

	var x []*rlwe.Ciphertext
	for _, slots := range j.Input {
		plain := plaintext(params, encoder, slots, j.Layers[0].Level-1)
		x = append(x, must(rlwe.NewEncryptor(params, secret).EncryptNew(plain)))
	}

	// Garbage is collected between timings, never during one.
	debug.SetGCPercent(-1)
	var layerMs []float64
	for i, l := range j.Layers {
		runtime.GC()
		prepared := prepare(params, encoder, secret, l, i == len(j.Layers)-1)
		best := math.Inf(1)
		var z []*rlwe.Ciphertext
		for range j.Repeats {
			runtime.GC()
			started := cpuMs()
			z = prepared.run(x)
			best = min(best, cpuMs()-started)
		}
		x = z
		layerMs = append(layerMs, best)
	}

	var output [][]float64
	for _, z := range x {
		slots := make([]float64, params.MaxSlots())
		check(encoder.Decode(rlwe.NewDecryptor(params, secret).DecryptNew(z), slots))
		output = append(output, order.restore(slots))
	}
	report := map[string]any{"layerMs": layerMs, "modulusBits": params.LogQP(), "output": output}
	check(json.NewEncoder(os.Stdout).Encode(report))
}
