#include "harness/report/plot.h"

#include "harness/report/markup.h"

#include <fmt/format.h>

#include <cmath>

namespace jitquake::harness {
namespace {

constexpr double left = 46;
constexpr double right = 336;
constexpr double top = 10;
constexpr double bottom = 150;
constexpr double leastOnLogScale = 1e-4;

/// The next round number whose half is round too.
double roundUp(double value) {
    const double power = std::pow(10, std::floor(std::log10(std::max(value, 1.0))));
    for (const double factor : {2, 4, 6, 8}) {
        if (value <= factor * power) {
            return value == power && power > 1 ? power : factor * power;
        }
    }
    return 10 * power;
}

} // namespace

std::string shortNumber(double value) {
    for (const auto& [unit, suffix] : {std::pair(1e9, "G"), {1e6, "M"}, {1e3, "k"}}) {
        if (value >= unit * 0.9995) {
            return fmt::format("{:.3g}{}", value / unit, suffix);
        }
    }
    return fmt::format("{:.3g}", value);
}

std::string Plot::html() const {
    const auto scaled = [&](double y) {
        return isLogarithmic ? std::log10(std::max(y, leastOnLogScale)) : y;
    };
    double farthest = 0;
    double lowest = isLogarithmic ? HUGE_VAL : 0;
    double highest = -HUGE_VAL;
    for (const std::vector<Point>& line : lines) {
        for (const Point& point : line) {
            farthest = std::max(farthest, point.x);
            lowest = std::min(lowest, std::floor(scaled(point.y)));
            highest = std::max(highest, scaled(point.y));
        }
    }
    if (!std::isfinite(highest)) {
        return "";
    }
    farthest = roundUp(farthest);
    highest = isLogarithmic ? lowest + 2 * std::max(1.0, std::ceil((highest - lowest) / 2))
                            : roundUp(highest);

    std::string svg;
    for (const double part : {0.0, 0.5, 1.0}) {
        const double y = std::lerp(bottom, top, part);
        const double value = std::lerp(lowest, highest, part);
        svg += fmt::format(
            R"(<path class="grid" d="M{} {}H{}"/><text x="{}" y="{}" text-anchor="end">{}</text>)"
            R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)",
            left, y, right, left - 6, y + 4,
            shortNumber(isLogarithmic ? std::pow(10, value) : value), std::lerp(left, right, part),
            bottom + 16, shortNumber(farthest * part));
    }
    for (const std::vector<Point>& line : lines) {
        std::string points;
        for (const Point& point : line) {
            const double x = std::lerp(left, right, point.x / farthest);
            const double y =
                std::lerp(bottom, top, (scaled(point.y) - lowest) / (highest - lowest));
            points += fmt::format("{:.1f},{:.1f} ", x, y);
            if (marksPoints) {
                svg += fmt::format(
                    R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"><title>{}: {}</title></circle>)", x, y,
                    point.x, shortNumber(point.y));
            }
        }
        svg += fmt::format(R"(<polyline points="{}"/>)", points);
    }
    return fmt::format(
        R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 356 186" role="img" aria-label="{0}">{1})"
        R"(<text x="{2}" y="182" text-anchor="middle">{3}</text></svg></figure>)",
        escaped(title), svg, (left + right) / 2, escaped(xLabel));
}

} // namespace jitquake::harness
