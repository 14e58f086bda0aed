#include "jit/probe/jit_code.h"

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <span>
#include <string_view>

namespace jitquake::jit::probe {
namespace {

constexpr std::uintptr_t pageBytes = 4096;

JitCode openSegment(const dl_phdr_info& image, const ElfW(Phdr) & segment) {
    const std::uintptr_t slack = segment.p_vaddr % pageBytes;
    const std::size_t size = segment.p_filesz + slack;
    auto* live = reinterpret_cast<std::uint8_t*>(image.dlpi_addr + segment.p_vaddr - slack);
    const int file = open(image.dlpi_name, O_RDONLY | O_CLOEXEC);
    void* pristine = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file,
                          static_cast<off_t>(segment.p_offset - slack));
    close(file);
    if (pristine == MAP_FAILED || mprotect(live, size, PROT_READ | PROT_WRITE | PROT_EXEC) != 0) {
        return {};
    }
    return {image.dlpi_addr, live, static_cast<const std::uint8_t*>(pristine), size};
}

int openIfJit(dl_phdr_info* image, std::size_t /*size*/, void* code) {
    if (std::string_view(image->dlpi_name).ends_with("/libclrjit.so")) {
        for (const auto& segment : std::span(image->dlpi_phdr, image->dlpi_phnum)) {
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0) {
                *static_cast<JitCode*>(code) = openSegment(*image, segment);
            }
        }
    }
    return 0;
}

} // namespace

JitCode JitCode::open() {
    JitCode code;
    dl_iterate_phdr(openIfJit, &code);
    return code;
}

} // namespace jitquake::jit::probe
