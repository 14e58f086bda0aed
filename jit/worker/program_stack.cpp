#include "jit/worker/program_stack.h"

#include "jit/os/descriptor.h"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <future>
#include <span>
#include <system_error>
#include <utility>

namespace jitquake::jit::worker {
namespace {

constexpr std::size_t pageBytes = 4096;
constexpr std::size_t spillBytes = 16 << 20;
constexpr std::size_t guardBytes = 1 << 20;
constexpr std::size_t signalStackBytes = 256 << 10;

void* pointer(std::uintptr_t address) { return reinterpret_cast<void*>(address); }

std::uintptr_t reserve(std::size_t size) {
    void* memory =
        mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    checked(memory == MAP_FAILED ? -1 : 0, "mmap");
    // Use is measured in pages.
    madvise(memory, size, MADV_NOHUGEPAGE);
    return reinterpret_cast<std::uintptr_t>(memory);
}

void* threadMain(void* work) {
    // The runtime's own is too small to walk the stack on.
    static std::array<std::byte, signalStackBytes> signalStack;
    const stack_t alternate{.ss_sp = signalStack.data(), .ss_size = signalStack.size()};
    sigaltstack(&alternate, nullptr);
    (*static_cast<std::packaged_task<void()>*>(work))();
    return nullptr;
}

} // namespace

ProgramStack::ProgramStack(std::size_t size)
    : size_(size / pageBytes * pageBytes), guard_(reserve(guardBytes + spillBytes + size_)),
      spillArea_(guard_ + guardBytes), limit_(spillArea_ + spillBytes), top_(limit_ + size_) {
    checked(mprotect(pointer(limit_), size_, PROT_READ | PROT_WRITE), "mprotect");
}

void ProgramStack::run(std::function<void()> work) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, pointer(limit_), size_);
    std::packaged_task<void()> task(std::move(work));
    std::future<void> outcome = task.get_future();
    pthread_t thread{};
    if (const int error = pthread_create(&thread, &attributes, threadMain, &task); error != 0) {
        throw std::system_error(error, std::generic_category(), "pthread_create");
    }
    pthread_join(thread, nullptr);
    outcome.get();
}

std::size_t ProgramStack::reset() {
    const std::uintptr_t bottom = hasSpilled_ ? spillArea_ : limit_;
    residentPages_.resize((top_ - bottom) / pageBytes);
    mincore(pointer(bottom), top_ - bottom, residentPages_.data());
    const auto untouched =
        std::ranges::find_if(residentPages_, [](unsigned char page) { return (page & 1) != 0; }) -
        residentPages_.begin();
    const std::uintptr_t deepest = bottom + static_cast<std::size_t>(untouched) * pageBytes;

    // Every program needs the first pages, and faulting them in again would cost time.
    const std::size_t keptBytes = std::min<std::size_t>(size_ / 8, 128 << 10);
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    const std::uintptr_t kept =
        std::min(top_ - keptBytes, here - 2 * pageBytes) / pageBytes * pageBytes;
    if (deepest < kept) {
        madvise(pointer(deepest), kept - deepest, MADV_DONTNEED);
    }
    if (std::exchange(hasSpilled_, false)) {
        mprotect(pointer(spillArea_), spillBytes, PROT_NONE);
    }
    return top_ - deepest;
}

bool ProgramStack::isPastLimit(std::uintptr_t address) const {
    return address >= guard_ && address < limit_;
}

bool ProgramStack::spill(std::uintptr_t address) {
    hasSpilled_ = true;
    return address >= spillArea_ &&
           mprotect(pointer(spillArea_), spillBytes, PROT_READ | PROT_WRITE) == 0;
}

bool ProgramStack::isFilledByRecursion(std::uintptr_t framePointer) const {
    struct Link {
        std::uintptr_t caller;
        std::uintptr_t returnAddress;
    };
    struct Site {
        std::uintptr_t returnAddress = 0;
        std::size_t calls = 0;
        std::size_t callerBytes = 0;
    };
    std::array<Site, 251> sites{};
    for (std::uintptr_t frame = framePointer; frame >= limit_ && frame + sizeof(Link) <= top_;) {
        const Link link = *static_cast<const Link*>(pointer(frame));
        if (link.caller <= frame || link.caller > top_) {
            break;
        }
        Site& site = sites[link.returnAddress % sites.size()];
        if (site.calls < 2 && site.returnAddress != link.returnAddress) {
            site = {link.returnAddress};
        }
        if (site.returnAddress == link.returnAddress) {
            ++site.calls;
            site.callerBytes += link.caller - frame;
        }
        frame = link.caller;
    }
    std::size_t repeatedBytes = 0;
    for (const Site& site : sites) {
        repeatedBytes += site.calls > 1 ? site.callerBytes : 0;
    }
    return repeatedBytes > size_ / 2 || hasRepeatingMiddle();
}

// Small methods keep no frame pointer, but then one return address comes again and again.
bool ProgramStack::hasRepeatingMiddle() const {
    constexpr std::uintptr_t lowestCode = 1ULL << 40;
    constexpr std::uintptr_t highestCode = 1ULL << 47;
    constexpr std::ptrdiff_t leastRepeats = 8;
    const std::span words(static_cast<const std::uintptr_t*>(pointer(limit_ + size_ / 2)),
                          4 * pageBytes / sizeof(std::uintptr_t));
    return std::ranges::any_of(words.first(words.size() / leastRepeats), [&](std::uintptr_t word) {
        return word > lowestCode && word < highestCode &&
               std::ranges::count(words, word) >= leastRepeats;
    });
}

} // namespace jitquake::jit::worker
