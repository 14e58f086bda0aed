#include "jit/os/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace jitquake::jit {
namespace {

template <class Byte, class Transfer> bool transferAll(std::span<Byte> bytes, Transfer transfer) {
    while (!bytes.empty()) {
        const ssize_t count = transfer(bytes);
        if (count > 0) {
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

} // namespace

int checked(long result, const char* call) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), call);
    }
    return static_cast<int>(result);
}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

bool sendAll(int socket, std::span<const std::byte> bytes) {
    return transferAll(
        bytes, [&](auto rest) { return send(socket, rest.data(), rest.size(), MSG_NOSIGNAL); });
}

bool receiveAll(int socket, std::span<std::byte> bytes) {
    return transferAll(bytes, [&](auto rest) { return recv(socket, rest.data(), rest.size(), 0); });
}

CapturedStream::CapturedStream()
    : file_(checked(memfd_create("jitquake-stream", MFD_CLOEXEC), "memfd_create")) {
    checked(fcntl(file_.get(), F_SETFL, O_APPEND), "fcntl");
}

std::size_t CapturedStream::size() const {
    struct stat status{};
    checked(fstat(file_.get(), &status), "fstat");
    return static_cast<std::size_t>(status.st_size);
}

std::string CapturedStream::take() {
    std::string text(size(), '\0');
    if (!text.empty()) {
        checked(pread(file_.get(), text.data(), text.size(), 0), "pread");
        checked(ftruncate(file_.get(), 0), "ftruncate");
    }
    return text;
}

} // namespace jitquake::jit
