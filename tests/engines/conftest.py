import os
import subprocess
from pathlib import Path

import pytest

from tests.support import tools
from tests.support.go import require_go


@pytest.fixture(scope="session")
def twin_programs(tmp_path_factory):
    """The folder that holds `terraform-provider-twin` and `relay`."""
    require_go()
    folder = tmp_path_factory.mktemp("twin")
    subprocess.run(["go", "build", "-o", folder, "./..."], cwd=Path(__file__).parent / "twin", check=True)
    return folder


@pytest.fixture(scope="module")
def _clis_on_path():
    folders = [str(tools.tofu().parent), str(tools.terraform().parent), os.environ["PATH"]]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", os.pathsep.join(folders))
        patch.delenv("TF_ACC_TERRAFORM_PATH", raising=False)
        yield
