// An explanation for people, and for scripts.
#pragma once

#include "harness/explain/explanation.h"

namespace jitquake::harness {

std::string textOf(const Workaround& workaround);

/// Lines without control characters. The verdict is left to the caller.
std::string textOf(const Explanation& explanation);

void describeIn(nlohmann::ordered_json& object, const Explanation& explanation);

} // namespace jitquake::harness
