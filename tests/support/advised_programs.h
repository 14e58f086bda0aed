// Small programs with known advisories, as IL text.
#pragma once

#include <string>

namespace jitquake::test {

/// `Use`, which is inlined into `Run`, puts an array of 1,000 bytes into a local. `Run` then makes
/// the call `afterwards`. The array outlives `Use` if that local is in a struct, and not otherwise.
std::string arrayInInlinee(bool isInStruct, const std::string& afterwards = "P::Later()");

/// `Main` calls `Square::Sides` on the result of an inlined factory. `flags` are that method's.
std::string virtualCallOnFactory(const std::string& flags = "");

/// Two nested inlinees, each between two calls.
std::string nestedInlinees();

} // namespace jitquake::test
