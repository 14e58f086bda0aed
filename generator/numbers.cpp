#include "generator/numbers.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;
using enum Op;

constexpr std::array<Number, 13> numbers{{
    {int8Type, int32Type, 1, true, ConvI1, ConvOvfI1, ConvOvfI1Un, LdindI1, StindI1, LdelemI1,
     StelemI1},
    {uint8Type, int32Type, 1, false, ConvU1, ConvOvfU1, ConvOvfU1Un, LdindU1, StindI1, LdelemU1,
     StelemI1},
    {int16Type, int32Type, 2, true, ConvI2, ConvOvfI2, ConvOvfI2Un, LdindI2, StindI2, LdelemI2,
     StelemI2},
    {uint16Type, int32Type, 2, false, ConvU2, ConvOvfU2, ConvOvfU2Un, LdindU2, StindI2, LdelemU2,
     StelemI2},
    {charType, int32Type, 2, false, ConvU2, ConvOvfU2, ConvOvfU2Un, LdindU2, StindI2, LdelemU2,
     StelemI2},
    {int32Type, int32Type, 4, true, ConvI4, ConvOvfI4, ConvOvfI4Un, LdindI4, StindI4, LdelemI4,
     StelemI4},
    {uint32Type, int32Type, 4, false, ConvU4, ConvOvfU4, ConvOvfU4Un, LdindU4, StindI4, LdelemU4,
     StelemI4},
    {int64Type, int64Type, 8, true, ConvI8, ConvOvfI8, ConvOvfI8Un, LdindI8, StindI8, LdelemI8,
     StelemI8},
    {uint64Type, int64Type, 8, false, ConvU8, ConvOvfU8, ConvOvfU8Un, LdindI8, StindI8, LdelemI8,
     StelemI8},
    {nativeIntType, nativeIntType, 8, true, ConvI, ConvOvfI, ConvOvfIUn, LdindI, StindI, LdelemI,
     StelemI},
    {nativeUIntType, nativeIntType, 8, false, ConvU, ConvOvfU, ConvOvfUUn, LdindI, StindI, LdelemI,
     StelemI},
    {float32Type, float32Type, 4, true, ConvR4, ConvR4, ConvR4, LdindR4, StindR4, LdelemR4,
     StelemR4},
    {float64Type, float64Type, 8, true, ConvR8, ConvR8, ConvR8, LdindR8, StindR8, LdelemR8,
     StelemR8},
}};

constexpr auto numbersByType = [] {
    std::array<const Number*, indexOf(objectType)> table{};
    for (const Number& number : numbers) {
        table.at(indexOf(number.type)) = &number;
    }
    return table;
}();

} // namespace

std::int64_t Number::truncate(std::int64_t value) const {
    const int spare = 64 - 8 * bytes;
    const std::uint64_t atTop = static_cast<std::uint64_t>(value) << spare;
    return isSigned ? static_cast<std::int64_t>(atTop) >> spare
                    : static_cast<std::int64_t>(atTop >> spare);
}

std::span<const Number> allNumbers() { return numbers; }

const Number& anyInteger(Choices& choices, int mostBytes) {
    return *choices.amongThose(allNumbers(), [&](const Number& each) {
        return !isFloat(each.type) && each.bytes <= mostBytes;
    });
}

const Number* numberOf(TypeId type) {
    return indexOf(type) < numbersByType.size() ? numbersByType[indexOf(type)] : nullptr;
}

} // namespace jitquake::generator
