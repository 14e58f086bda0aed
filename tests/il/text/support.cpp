// Brings the helpers of the image tests into this executable.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "tests/il/image/sample.cpp"
#include "tests/il/image/workshop.cpp"
// NOLINTEND(bugprone-suspicious-include)
