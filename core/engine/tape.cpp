#include "core/engine/tape.h"

namespace arcade {
namespace {

// A change is a run of numbers: the ticks since the last change, the seat, a bit for each field
// that differs, and those fields' differences.

constexpr std::size_t fieldCount = 5;
using Fields = std::array<int, fieldCount>;

constexpr int farthestPoint = 1 << 24;
constexpr Fields fieldLimits{Buttons::allBits, farthestPoint, farthestPoint, Stick::fullTilt,
                             Stick::fullTilt};

Fields fieldsOf(const Input &input)
{
    return {input.held.bits(), input.pointer.x, input.pointer.y, input.stick.x, input.stick.y};
}

Input inputOf(const Fields &fields)
{
    return {Buttons::fromBits(fields[0]), {fields[1], fields[2]}, {fields[3], fields[4]}};
}

/// Zigzag, then seven bits to a byte, lowest first, so that small numbers take one byte.
void writeNumber(std::string &bytes, int number)
{
    auto rest = static_cast<unsigned>(number < 0 ? -2 * number - 1 : 2 * number);
    for (; rest >= 0x80; rest >>= 7)
        bytes.push_back(static_cast<char>(rest | 0x80));
    bytes.push_back(static_cast<char>(rest));
}

std::optional<int> readNumber(const std::string &bytes, std::size_t &offset)
{
    unsigned value = 0;
    for (int shift = 0; shift < 28 && offset < bytes.size(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes[offset++]);
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80)
            return value % 2 == 0 ? static_cast<int>(value / 2) : -static_cast<int>(value / 2) - 1;
    }
    return std::nullopt;
}

} // namespace

std::optional<Tape> Tape::fromBytes(std::string bytes, int seatCount, Ticks length)
{
    Tape tape(seatCount);
    tape.m_bytes = std::move(bytes);
    tape.m_end.time = length;
    while (tape.m_end.offset < tape.m_bytes.size()) {
        if (!tape.readChange(tape.m_end, length - Ticks(1)))
            return std::nullopt;
    }
    return tape;
}

void Tape::append(std::span<const Input> inputs)
{
    for (int seat = 0; seat < std::ssize(inputs); ++seat) {
        if (inputs[seat] == m_end.inputs[seat])
            continue;
        const Fields before = fieldsOf(m_end.inputs[seat]);
        const Fields after = fieldsOf(inputs[seat]);
        int changed = 0;
        for (std::size_t field = 0; field < fieldCount; ++field)
            changed |= (before[field] != after[field] ? 1 : 0) << field;
        for (const int number : {(m_end.time - m_end.lastChange).count(), seat, changed})
            writeNumber(m_bytes, number);
        for (std::size_t field = 0; field < fieldCount; ++field) {
            if (before[field] != after[field])
                writeNumber(m_bytes, after[field] - before[field]);
        }
        m_end.inputs[seat] = inputs[seat];
        m_end.lastChange = m_end.time;
    }
    m_end.offset = m_bytes.size();
    ++m_end.time;
}

void Tape::advance(Cursor &cursor) const
{
    while (readChange(cursor, cursor.time)) {
    }
    ++cursor.time;
}

bool Tape::readChange(Cursor &cursor, Ticks latest) const
{
    std::size_t offset = cursor.offset;
    const Ticks delay(readNumber(m_bytes, offset).value_or(-1));
    if (delay < Ticks::zero() || cursor.lastChange + delay > latest)
        return false;
    const int seat = readNumber(m_bytes, offset).value_or(-1);
    const int changed = readNumber(m_bytes, offset).value_or(0);
    if (seat < 0 || seat >= std::ssize(cursor.inputs) || changed <= 0 || changed >> fieldCount != 0)
        return false;

    Fields fields = fieldsOf(cursor.inputs[seat]);
    for (std::size_t field = 0; field < fieldCount; ++field) {
        const std::optional<int> difference =
            (changed >> field & 1) != 0 ? readNumber(m_bytes, offset) : 0;
        if (!difference || std::abs(fields[field] + *difference) > fieldLimits[field])
            return false;
        fields[field] += *difference;
    }
    cursor.inputs[seat] = inputOf(fields);
    cursor.lastChange += delay;
    cursor.offset = offset;
    return true;
}

} // namespace arcade
