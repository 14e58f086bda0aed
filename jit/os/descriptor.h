// Owned file descriptors, and files that live in memory.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>

namespace jitquake::jit {

/// Returns `result`, or throws `std::system_error` naming `call` if it is negative.
int checked(long result, const char* call);

class Descriptor {
  public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int get() const { return number_; }

  private:
    int number_;
};

/// These return false if the other end has gone.
bool sendAll(int socket, std::span<const std::byte> bytes);
bool receiveAll(int socket, std::span<std::byte> bytes);

/// Collects what a child process writes.
class CapturedStream {
  public:
    CapturedStream();

    [[nodiscard]] int descriptor() const { return file_.get(); }
    [[nodiscard]] std::size_t size() const;
    /// Returns all that was written since the last call.
    std::string take();

  private:
    Descriptor file_;
};

} // namespace jitquake::jit
