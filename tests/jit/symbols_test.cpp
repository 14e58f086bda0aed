// Functions get names where a library has symbols.
#include "jit/os/process.h"
#include "jit/runtimes/runtime.h"
#include "jit/symbols.h"

#include <gtest/gtest.h>

#include <dlfcn.h>

namespace jitquake::jit {
namespace {

TEST(Symbols, NameAFunctionWithoutItsParameters) {
    const auto path = executableFolder() / "libjitquake-probe.so";
    void* const function =
        dlsym(dlopen(path.c_str(), RTLD_NOW), "_ZN8jitquake3jit5probe12sharedRecordEv");
    Dl_info found;
    ASSERT_NE(dladdr(function, &found), 0);
    const auto offset = static_cast<char*>(function) - static_cast<char*>(found.dli_fbase);
    EXPECT_EQ(functionName(path, static_cast<std::uint32_t>(offset)),
              "jitquake::jit::probe::sharedRecord");
}

TEST(Symbols, FallBackOnTheOffset) {
    EXPECT_EQ(functionName(findRuntime("10.0.12").framework / "libclrjit.so", 0x182B10),
              "libclrjit.so+0x182b10");
}

} // namespace
} // namespace jitquake::jit
