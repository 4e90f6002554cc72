// Each tfacc_*.go is added to the standard package that its folder names. The rest is only for go vet.
module example.com/stdlib

go 1.22
