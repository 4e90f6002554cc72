"""What a cassette holds, and its file formats: ours and go-vcr's."""
