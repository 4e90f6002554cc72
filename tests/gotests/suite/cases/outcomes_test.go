package cases

import (
	"os"
	"testing"
	"time"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func TestMain(m *testing.M) {
	if os.Getenv("LEAVE_EARLY") == "" {
		m.Run()
	}
}

func TestAccWrongExpectation(t *testing.T) {
	step := link("first")
	step.Check = resource.TestCheckResourceAttr("flawed_link.a", "name", "other")
	flawed(t, "", "", step)
}

func TestAccOneSubtestFails(t *testing.T) {
	t.Run("good", func(t *testing.T) { flawed(t, "", "", link("first")) })
	t.Run("bad", func(t *testing.T) { t.Fatal("the token is " + os.Getenv("DEMO_TOKEN")) })
}

func TestAccOneSubtestSkips(t *testing.T) {
	t.Run("runs", func(t *testing.T) { flawed(t, "", "", link("first")) })
	t.Run("skips", func(t *testing.T) { t.Skip("not here") })
}

func TestAccEverySubtestSkips(t *testing.T) {
	t.Run("skips", func(t *testing.T) { t.Skip("not here") })
}

func TestAccSkips(t *testing.T) { t.Skip("needs a quota") }

func TestAccReturnsEarly(t *testing.T) {}

func TestLogsKey(t *testing.T) { t.Skip(os.Getenv("DEMO_PRIVATE_KEY")) }

func TestUnit(t *testing.T) {}

func TestPanics(t *testing.T) { panic("out of range") }

func TestSleeps(t *testing.T) { time.Sleep(time.Hour) }

func TestHangs(t *testing.T) {
	reader, writer, _ := os.Pipe()
	defer writer.Close()
	reader.Read(make([]byte, 1))
}
