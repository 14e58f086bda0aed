#include "jit/probe/backtrace.h"

#include <link.h>
#include <unwind.h>

#include <algorithm>
#include <atomic>

namespace jitquake::jit::probe {
namespace {

constexpr std::uint32_t leastRecursion = 4;

struct Library {
    std::string_view name;
    std::atomic<std::uintptr_t> base = 0;
    std::atomic<std::uintptr_t> end = 0;

    [[nodiscard]] bool holds(std::uintptr_t address) const {
        return address >= base && address < end;
    }
};

Library jitLibrary{"/libclrjit.so"};
Library runtimeLibrary{"/libcoreclr.so"};

int noteLibrary(dl_phdr_info* image, std::size_t /*size*/, void* /*data*/) {
    for (Library* library : {&runtimeLibrary, &jitLibrary}) {
        if (!std::string_view(image->dlpi_name).ends_with(library->name)) {
            continue;
        }
        std::uintptr_t size = 0;
        for (const auto& segment : std::span(image->dlpi_phdr, image->dlpi_phnum)) {
            size = std::max(size, segment.p_vaddr + segment.p_memsz);
        }
        library->base = image->dlpi_addr;
        library->end = image->dlpi_addr + size;
    }
    return 0;
}

// Frames come innermost first, so moving each to the front leaves them outermost first.
void addFrame(StackSample& sample, std::uint32_t start) {
    StackSample::Function* const first = sample.functions.data();
    StackSample::Function* last = first + sample.functionCount;
    auto* entry = std::find_if(first, last, [&](auto each) { return each.start == start; });
    if (entry == last) {
        if (sample.functionCount < StackSample::capacity) {
            ++sample.functionCount;
        } else {
            --entry;
        }
        *entry = {start, 0};
    }
    ++entry->frames;
    std::rotate(first, entry, entry + 1);
}

struct Walk {
    StackSample sample;
    std::uintptr_t limit;
    std::size_t jitFrames = 0;
    StackSample ofRuntime; ///< What the JIT has called.
};

_Unwind_Reason_Code visitFrame(_Unwind_Context* context, void* data) {
    Walk& walk = *static_cast<Walk*>(data);
    const std::uintptr_t address = _Unwind_GetIP(context);
    const auto startIn = [&](const Library& library) {
        return static_cast<std::uint32_t>(_Unwind_GetRegionStart(context) - library.base);
    };
    if (jitLibrary.holds(address)) {
        if (walk.jitFrames < walk.sample.innermost.size()) {
            walk.sample.innermost[walk.jitFrames] = startIn(jitLibrary);
        }
        ++walk.jitFrames;
        addFrame(walk.sample, startIn(jitLibrary));
    } else if (runtimeLibrary.holds(address)) {
        if (walk.jitFrames == 0) {
            walk.sample.inRuntime = true;
            addFrame(walk.ofRuntime, startIn(runtimeLibrary));
        } else if (_Unwind_GetCFA(context) > walk.limit) {
            return _URC_END_OF_STACK;
        }
    }
    return _URC_NO_REASON;
}

} // namespace

void locateLibraries() {
    if (jitLibrary.end == 0) {
        dl_iterate_phdr(noteLibrary, nullptr);
    }
}

StackSample takeBacktrace(std::uint64_t compilation, std::uintptr_t limit) {
    Walk walk{.sample = {.compilation = compilation}, .limit = limit};
    _Unwind_Backtrace(visitFrame, &walk);
    walk.sample.runtimeRecursion = walk.ofRuntime.recursion(leastRecursion);
    return walk.sample;
}

} // namespace jitquake::jit::probe
