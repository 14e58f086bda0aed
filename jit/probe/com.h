// The little of COM that a CLR profiler needs. No SDK header is used: interfaces are called and
// implemented by slot number, counted from QueryInterface.
#pragma once

#include <array>
#include <cstdint>

namespace jitquake::jit::probe {

using Status = std::int32_t;
inline constexpr Status success = 0;

struct Guid {
    std::uint32_t first;
    std::uint16_t second;
    std::uint16_t third;
    std::array<std::uint8_t, 8> rest;
};

/// Someone else's interface.
class Interface {
  public:
    template <class... Arguments> bool call(std::size_t slot, Arguments... arguments) {
        return reinterpret_cast<Status (*)(Interface*, Arguments...)>(slots_[slot])(
                   this, arguments...) >= 0;
    }

  private:
    void** slots_;
};

} // namespace jitquake::jit::probe
