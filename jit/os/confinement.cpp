#include "jit/os/confinement.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

namespace jitquake::jit {
namespace {

// Newer than some distributions' kernel headers.
constexpr std::uint64_t accessRefer = 1U << 13;
constexpr std::uint64_t accessTruncate = 1U << 14;
constexpr std::uint64_t accessBindAndConnectTcp = 0b11;
struct RulesetAttributes {
    std::uint64_t files;
    std::uint64_t network;
};

long landlockVersion() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

std::uint64_t writeAccess() {
    const long version = landlockVersion();
    return LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
           LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
           LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
           LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
           LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM |
           (version >= 2 ? accessRefer : 0) | (version >= 3 ? accessTruncate : 0);
}

void allow(const Descriptor& rules, const std::filesystem::path& path, std::uint64_t access) {
    const Descriptor target(checked(open(path.c_str(), O_PATH | O_CLOEXEC), path.c_str()));
    const landlock_path_beneath_attr rule{.allowed_access = access, .parent_fd = target.get()};
    checked(syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "landlock_add_rule");
}

} // namespace

ConfinementSupport confinementSupport() {
    const long version = landlockVersion();
    return {.writes = version >= 1, .network = version >= 4};
}

Confinement::Confinement(const std::filesystem::path& writableFolder) {
    const ConfinementSupport support = confinementSupport();
    if (!support.writes) {
        return;
    }
    const RulesetAttributes handled{writeAccess(), support.network ? accessBindAndConnectTcp : 0};
    rules_ = Descriptor(checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                                "landlock_create_ruleset"));
    allow(rules_, writableFolder, handled.files);
    allow(rules_, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
}

bool Confinement::enter() const {
    return rules_.get() < 0 || (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                                syscall(SYS_landlock_restrict_self, rules_.get(), 0) == 0);
}

} // namespace jitquake::jit
