// A queue of a fixed size that can live in shared memory. All-zero bytes are an empty one.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace jitquake::jit {

/// Many writers, also in signal handlers; one reader, which loses what it lets be overwritten.
template <class Item, std::size_t Capacity> class Ring {
  public:
    void push(const Item& item) {
        const std::uint64_t position = written_.fetch_add(1);
        Cell& cell = cells_[position % Capacity];
        cell.item = item;
        cell.end.store(position + 1, std::memory_order_release);
    }

    template <class Take> void drain(Take take) {
        for (;; ++read_) {
            const Cell& cell = cells_[read_ % Capacity];
            if (cell.end.load(std::memory_order_acquire) <= read_) {
                return;
            }
            take(cell.item);
        }
    }

  private:
    struct Cell {
        std::atomic<std::uint64_t> end;
        Item item;
    };
    std::atomic<std::uint64_t> written_;
    std::uint64_t read_;
    std::array<Cell, Capacity> cells_;
};

} // namespace jitquake::jit
