package cases

import (
	secure "crypto/rand"
	"errors"
	"fmt"
	"math/rand"
	randv2 "math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hashicorp/go-uuid"
	random "github.com/hashicorp/terraform-plugin-testing/helper/acctest"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/terraform"

	"example.com/terraform-provider-demo/internal/acctest"
	"example.com/terraform-provider-demo/internal/cloud"
)

var atStart = rand.Int()

// As the acctest of SDKs before 2.25 did it.
func reseeded() int {
	rand.Seed(time.Now().UTC().UnixNano())
	return rand.New(rand.NewSource(time.Now().UnixNano())).Int()
}

func jitter() { rand.Int() }

func TestAccRandomNames(t *testing.T) {
	for range os.Getpid() % 97 {
		jitter()
	}
	id, _ := uuid.GenerateUUID()
	bytes := make([]byte, 8)
	secure.Read(bytes)
	pcg := randv2.New(randv2.NewPCG(uint64(time.Now().Unix()), 1))
	name := fmt.Sprintf("%d %d %d %d %d %s %s %x", atStart, rand.Int(), randv2.Int(), pcg.Int(), reseeded(), random.RandString(12), id, bytes)
	t.Logf("names: %s", name)
	flawed(t, "", "", link(name))
}

func TestShowsEnvironment(t *testing.T) {
	t.Logf("mode=%s ambient=%s", os.Getenv("TFACC_GO_TEST"), os.Getenv("AMBIENT"))
}

// TestAccStopped gets a signal after its first step. STOP holds the number, and whose it is.
func TestAccStopped(t *testing.T) {
	number, whose, _ := strings.Cut(os.Getenv("STOP"), " ")
	config := `resource "demo_connection" "a" {
  name = %q
  type = "shared"
}`
	resource.Test(t, resource.TestCase{
		ProtoV6ProviderFactories: acctest.Factories,
		Steps: []resource.TestStep{
			{
				Config: fmt.Sprintf(config, "first"),
				Check: func(*terraform.State) error {
					signal, err := strconv.Atoi(number)
					if err != nil {
						return err
					}
					defer time.Sleep(time.Second)
					return syscall.Kill(map[string]int{"pytest": os.Getppid(), "own": os.Getpid()}[whose], syscall.Signal(signal))
				},
			},
			{Config: fmt.Sprintf(config, "second")},
		},
	})
}

// interrupt presses Ctrl-C. With TWICE it does so again, and never returns.
func interrupt() {
	for {
		syscall.Kill(os.Getppid(), syscall.SIGINT)
		time.Sleep(time.Second)
		if os.Getenv("TWICE") == "" {
			return
		}
	}
}

func TestAccInterruptedInCreate(t *testing.T) {
	flawed(t, "create is interrupted", "", link("first"), link("second"))
}

func TestAccOnLoopback(t *testing.T) {
	flawed(t, "", os.Getenv("LOOPBACK_API"), link("first"))
}

func TestAccAsksThenSkips(t *testing.T) {
	if errors.Is(acctest.Call(http.MethodGet, "/connections/none", nil, nil), cloud.ErrNotFound) {
		t.Skip("not in this region")
	}
	t.Fail()
}

func TestWritesFirst(t *testing.T) {
	if os.Getenv("AMBIENT") != "" {
		acctest.Call(http.MethodPost, "/connections", map[string]any{"name": "own", "type": "shared"}, nil)
	}
	flawed(t, "", "", link("first"))
}

func TestNeedsVariable(t *testing.T) {
	if os.Getenv("AMBIENT") != "" {
		flawed(t, "", "", link("first"))
	}
}
