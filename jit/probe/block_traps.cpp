#include "jit/probe/block_traps.h"

#include "jit/probe/jit_code.h"
#include "jit/probe/probe.h"
#include "jit/probe/tracker.h"

#include <sys/mman.h>
#include <ucontext.h>

#include <algorithm>
#include <csignal>
#include <mutex>
#include <utility>

namespace jitquake::jit::probe {
namespace {

constexpr std::uint8_t trapInstruction = 0xCC;
/// A block that the framework's own compilations hit this often is left without its trap.
constexpr std::uint8_t mostStrayHits = 16;

JitCode code;
struct sigaction nextHandler;
std::atomic<bool> hasSteppedAside = false;

/// Blocks whose traps went to a compilation that does not count.
Ring<Block, 1 << 16> strays;
std::array<std::atomic<std::uint8_t>, 1 << 18> strayHits;

bool canTrap(std::size_t index) {
    return index < code.size && code.pristine[index] != trapInstruction;
}

void arm(Block block) {
    if (const std::size_t index = code.indexOf(code.library + block); index < code.size) {
        code.live[index] = trapInstruction;
    }
}

/// A trap that is not ours happens once more, in a process that is as if we had never been there.
void stepAside(bool isInstruction, greg_t& next) {
    hasSteppedAside = true;
    std::copy_n(code.pristine, code.size, code.live);
    sigaction(SIGTRAP, &nextHandler, nullptr);
    if (isInstruction && *reinterpret_cast<const std::uint8_t*>(next - 1) == trapInstruction) {
        --next;
    } else {
        raise(SIGTRAP);
    }
}

void onTrap(int /*signal*/, siginfo_t* details, void* context) {
    greg_t& next = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
    const bool isInstruction = details->si_code == SI_KERNEL;
    const std::size_t index = code.indexOf(static_cast<std::uintptr_t>(next - 1));
    if (!isInstruction || !canTrap(index)) {
        stepAside(isInstruction, next);
        return;
    }
    code.live[index] = code.pristine[index];
    const auto block = static_cast<Block>(static_cast<std::uintptr_t>(--next) - code.library);
    if (const Compilation* current = currentCompilation();
        current != nullptr && current->inProgram) {
        sharedRecord()->blocks.hits.push({block, current->token});
    } else if (++strayHits[block % strayHits.size()] < mostStrayHits) {
        strays.push(block);
    }
}

void install() {
    code = JitCode::open();
    // One call is cheaper than a fault for each page. An old kernel refuses, which is harmless.
    madvise(code.live, code.size, MADV_POPULATE_WRITE);
    struct sigaction action{};
    action.sa_sigaction = onTrap;
    // On the program's stack, a signal's frame could be what overflows it.
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    sigaction(SIGTRAP, &action, &nextHandler);
}

} // namespace

void armBlocks() {
    static std::mutex mutex;
    static bool isInstalled = false;
    const std::scoped_lock lock(mutex);
    BlockChannel& channel = sharedRecord()->blocks;
    const std::size_t count =
        std::min<std::size_t>(channel.wantedCount.exchange(0), channel.wanted.size());
    if (count > 0 && !std::exchange(isInstalled, true)) {
        install();
    }
    if (isInstalled && !hasSteppedAside) {
        for (const Block block : std::span(channel.wanted).first(count)) {
            arm(block);
        }
        strays.drain(arm);
    }
}

} // namespace jitquake::jit::probe
