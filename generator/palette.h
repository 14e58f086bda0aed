// The types that one program uses. They are few, so that its values meet.
#pragma once

#include "generator/choices.h"
#include "generator/value_type.h"

#include <deque>

namespace jitquake::generator {

class Palette {
  public:
    /// Knows every number, and offers none yet.
    explicit Palette(Choices& choices);

    /// Makes a type known, unless it is. It can then be used, but is not drawn.
    il::TypeId define(ValueType type);
    /// Lets a known type be drawn.
    void offer(il::TypeId type);
    void add(ValueType type) { offer(define(std::move(type))); }

    [[nodiscard]] bool knows(il::TypeId type) const { return byId_.contains(type); }
    const ValueType& operator[](il::TypeId type) const { return *byId_.at(type); }
    [[nodiscard]] std::span<const ValueType* const> offered() const { return offered_; }

    /// Null if no offered type passes.
    const ValueType* draw(const TypeFilter& accepts);
    const ValueType* draw(Sort sort);

  private:
    Choices& choices_;
    std::deque<ValueType> defined_;
    boost::unordered_flat_map<il::TypeId, const ValueType*> byId_;
    std::vector<const ValueType*> offered_;
};

} // namespace jitquake::generator
