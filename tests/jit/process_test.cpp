// A child that cannot start shares our memory until then, and must leave it as it was.
#include "jit/os/process.h"

#include <gtest/gtest.h>

namespace jitquake::jit {
namespace {

TEST(Process, ThatCannotStartThrowsAndSpoilsNoOther) {
    EXPECT_THROW(Process({.program = "/no/such/program"}), std::exception);
    EXPECT_THROW(Process({.program = "/bin/sh", .workingFolder = "/no/such/folder"}),
                 std::exception);
    Process child({.program = "/bin/sh", .arguments = {"-c", "exit 7"}});
    EXPECT_EQ(child.wait().status(), 7);
}

} // namespace
} // namespace jitquake::jit
