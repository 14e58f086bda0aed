// Line plots in SVG, which take their colours from the page.
#pragma once

#include <string>
#include <vector>

namespace jitquake::harness {

struct Plot {
    struct Point {
        double x = 0;
        double y = 0;
    };

    std::string title;
    std::string xLabel;
    std::vector<std::vector<Point>> lines;
    bool isLogarithmic = false; ///< In y.
    bool marksPoints = false;

    /// A `figure`; empty if there are no points.
    [[nodiscard]] std::string html() const;
};

/// As in `950`, `12.5k` or `3.1M`.
std::string shortNumber(double value);

} // namespace jitquake::harness
