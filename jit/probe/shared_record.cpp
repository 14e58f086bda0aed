#include "jit/probe/probe.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace jitquake::jit::probe {

Record* sharedRecord() {
    static Record* const record = []() -> Record* {
        const char* path = std::getenv(recordVariable);
        const int file = path == nullptr ? -1 : open(path, O_RDWR | O_CLOEXEC);
        if (file < 0) {
            return nullptr;
        }
        void* memory = mmap(nullptr, sizeof(Record), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        close(file);
        return memory == MAP_FAILED ? nullptr : static_cast<Record*>(memory);
    }();
    return record;
}

} // namespace jitquake::jit::probe
