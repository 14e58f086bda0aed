#include "generator/palette.h"

#include <algorithm>

namespace jitquake::generator {

Palette::Palette(Choices& choices) : choices_(choices) {
    static const std::vector<ValueType> numbers = [] {
        std::vector<ValueType> all;
        for (const Number& number : allNumbers()) {
            all.push_back({.id = number.type,
                           .sort = isFloat(number.type) ? Sort::Float : Sort::Integer,
                           .bytes = static_cast<std::uint64_t>(number.bytes),
                           .isDense = !isFloat(number.type)});
        }
        return all;
    }();
    for (const ValueType& number : numbers) {
        byId_.emplace(number.id, &number);
    }
}

il::TypeId Palette::define(ValueType type) {
    const il::TypeId id = type.id;
    if (!knows(id)) {
        byId_.emplace(id, &defined_.emplace_back(std::move(type)));
    }
    return id;
}

void Palette::offer(il::TypeId type) {
    if (!std::ranges::contains(offered_, type, &ValueType::id)) {
        offered_.push_back(byId_.at(type));
    }
}

const ValueType* Palette::draw(const TypeFilter& accepts) {
    const auto* found =
        choices_.amongThose(offered_, [&](const ValueType* each) { return accepts(*each); });
    return found == nullptr ? nullptr : *found;
}

const ValueType* Palette::draw(Sort sort) {
    return draw([sort](const ValueType& each) { return each.sort == sort; });
}

} // namespace jitquake::generator
