package cases

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"example.com/terraform-provider-demo/internal/acctest"
)

func replayed(t *testing.T, name string) {
	mode := recorder.ModeReplayOnly
	if os.Getenv("VCR_RECORD") != "" {
		mode = recorder.ModeRecordOnly
	}
	matches := func(r *http.Request, i cassette.Request) bool { return r.Method == i.Method && r.URL.String() == i.URL }
	vcr, err := recorder.New("testdata/"+name+".cassette", recorder.WithMode(mode), recorder.WithMatcher(matches))
	if err != nil {
		t.Fatal(err)
	}
	http.DefaultClient.Transport = vcr
	t.Cleanup(func() { vcr.Stop() })
}

func TestAccVCR_OwnReplay(t *testing.T) {
	replayed(t, "vcr-own-replay")
	config := `resource "demo_instance_group" "a" {
  name  = %q
  zones = ["north-a"]
}`
	resource.ParallelTest(t, resource.TestCase{
		ProtoV6ProviderFactories: acctest.Factories,
		Steps:                    []resource.TestStep{{Config: fmt.Sprintf(config, "first")}, {Config: fmt.Sprintf(config, "second")}},
	})
}

func TestAccVCR_SilentUpdate(t *testing.T) {
	replayed(t, "vcr-silent-update")
	flawed(t, "name is ignored", "", link("first"), link("second"))
}

// Its file is empty, since its client goes past go-vcr.
func TestAccVCR_Bypassed(t *testing.T) {
	replayed(t, "vcr-bypassed")
	http.DefaultClient.Transport = nil
	step := link("")
	step.ExpectError = regexp.MustCompile("40[04]")
	flawed(t, "", "https://api.demo.test/nowhere", step)
}

// nested hands each request to a client of its own, without the context, as some retrying transports do.
type nested struct{ inner *http.Client }

func (n nested) RoundTrip(request *http.Request) (*http.Response, error) {
	return n.inner.Do(request.Clone(context.Background()))
}

func nest() {
	http.DefaultClient.Transport = nested{&http.Client{Transport: http.DefaultClient.Transport}}
}

func TestAccVCR_NestedClient(t *testing.T) {
	replayed(t, "vcr-nested-client")
	nest()
	flawed(t, "", "", link("first"), link("second"))
}

func TestAccNestedClientDeletesNothing(t *testing.T) {
	nest()
	flawed(t, "delete does nothing", "", link("first"))
}

func TestAccVCR_Missed(t *testing.T) {
	replayed(t, "vcr-missed")
	step := link("first")
	step.ExpectError = regexp.MustCompile("connections")
	flawed(t, "", "https://api.demo.test/nowhere"+os.Getenv("VCR_RECORD"), step)
}
