from tests.providers.go.test_building import Repository


def test_a_binary_that_was_damaged_at_the_same_size_is_built_again(project):
    repository = Repository(project)
    repository.main('"marker"')
    repository.output()
    (binary,) = repository.path.glob(".tfacc/go-*/terraform-provider-p")

    binary.write_bytes(binary.read_bytes().replace(b"marker", b"broken"))

    assert repository.output() == "marker"


def test_a_project_that_cannot_be_written_to_still_builds(project):
    repository = Repository(project)
    repository.main('"one"')
    repository.write("app/.tfacc", "a file where the folder would be")

    assert repository.output() == "one"
