// Counts the types in an instantiation, repeats included, without spelling it out.
#pragma once

#include "jit/probe/clr.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace jitquake::jit::probe {

class GenericComplexity {
  public:
    explicit GenericComplexity(const Clr& clr) : clr_(clr) {}

    std::uint64_t of(const FunctionInfo& function);

  private:
    std::uint64_t of(ClassId type);

    const Clr& clr_;
    boost::unordered_flat_map<ClassId, std::uint64_t> known_;
};

} // namespace jitquake::jit::probe
