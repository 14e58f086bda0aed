// Where a method's code can be cut without tearing an expression or an exception region.
#pragma once

#include "generator/edit/code_shape.h"

namespace jitquake::generator {

class Seams {
  public:
    Seams(il::Module& module, il::MethodId method);

    const il::Body& body;
    const CodeShape shape;

    [[nodiscard]] std::size_t placeOf(il::Label label) const { return places_[il::indexOf(label)]; }
    [[nodiscard]] CodeRange extentOf(const il::ExceptionRegion& region) const;
    /// Whether the code there is reachable, and its stack empty.
    [[nodiscard]] bool isSeam(std::size_t index) const;

    /// The least code around `range` that ends at seams, with the labels at both of its ends.
    /// With `isClosed`, no jump leads into or out of it either.
    [[nodiscard]] CodeRange widened(CodeRange range, bool isClosed) const;

  private:
    [[nodiscard]] CodeRange toSeams(CodeRange range) const;
    [[nodiscard]] CodeRange withoutOuterLabels(CodeRange range) const;

    std::vector<std::size_t> places_;
};

} // namespace jitquake::generator
