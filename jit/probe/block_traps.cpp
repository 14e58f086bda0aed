#include "jit/probe/block_traps.h"

#include "jit/probe/probe.h"
#include "jit/probe/tracker.h"

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>
#include <utility>

namespace jitquake::jit::probe {
namespace {

constexpr std::uint8_t trapInstruction = 0xCC;
constexpr std::uintptr_t pageBytes = 4096;
/// A block that the framework's own compilations hit this often is left without its trap.
constexpr std::uint8_t mostStrayHits = 16;

/// The JIT's executable segment.
struct Code {
    std::uintptr_t library = 0;
    std::uint8_t* live = nullptr;
    const std::uint8_t* pristine = nullptr;
    std::size_t size = 0;

    [[nodiscard]] std::size_t indexOf(std::uintptr_t address) const {
        return address - reinterpret_cast<std::uintptr_t>(live);
    }
    [[nodiscard]] bool canTrap(std::size_t index) const {
        return index < size && pristine[index] != trapInstruction;
    }
    void arm(Block block) const {
        if (const std::size_t index = indexOf(library + block); index < size) {
            live[index] = trapInstruction;
        }
    }
};

Code code;
struct sigaction nextHandler;
std::atomic<bool> hasSteppedAside = false;

/// Blocks whose traps went to a compilation that does not count.
Ring<Block, 1 << 16> strays;
std::array<std::atomic<std::uint8_t>, 1 << 18> strayHits;

void openSegment(const dl_phdr_info& image, const ElfW(Phdr) & segment) {
    const std::uintptr_t slack = segment.p_vaddr % pageBytes;
    const std::size_t size = segment.p_filesz + slack;
    auto* live = reinterpret_cast<std::uint8_t*>(image.dlpi_addr + segment.p_vaddr - slack);
    const int file = open(image.dlpi_name, O_RDONLY | O_CLOEXEC);
    void* pristine = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file,
                          static_cast<off_t>(segment.p_offset - slack));
    close(file);
    if (pristine != MAP_FAILED && mprotect(live, size, PROT_READ | PROT_WRITE | PROT_EXEC) == 0) {
        // One call is cheaper than a fault for each page. An old kernel refuses, which is harmless.
        madvise(live, size, MADV_POPULATE_WRITE);
        code = {image.dlpi_addr, live, static_cast<const std::uint8_t*>(pristine), size};
    }
}

int openIfJit(dl_phdr_info* image, std::size_t /*size*/, void* /*data*/) {
    if (std::string_view(image->dlpi_name).ends_with("/libclrjit.so")) {
        for (const auto& segment : std::span(image->dlpi_phdr, image->dlpi_phnum)) {
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) {
                openSegment(*image, segment);
            }
        }
    }
    return 0;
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
    if (!isInstruction || !code.canTrap(index)) {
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
    dl_iterate_phdr(openIfJit, nullptr);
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
            code.arm(block);
        }
        strays.drain([](Block block) { code.arm(block); });
    }
}

} // namespace jitquake::jit::probe
