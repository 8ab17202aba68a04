#include "ui/keys/key.h"

#include "ui/keys/key_places.h"
#include "ui/platform.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace arcade {

namespace {

template <typename Predicate>
const KeyPlace *findPlace(Predicate matches)
{
    const std::span<const KeyPlace> places = allKeyPlaces();
    const auto found = std::ranges::find_if(places, matches);
    return found == places.end() ? nullptr : &*found;
}

const KeyPlace *placeOf(const QKeyEvent &event)
{
    if (const std::optional<unsigned> code = platform::kernelCodeOf(event))
        return findPlace([code](const KeyPlace &place) { return place.kernelCode == code; });
    // Without a scan code that is understood, all there is to go by is the key's meaning.
    const auto key = static_cast<Qt::Key>(event.key());
    if (key == Qt::Key_unknown)
        return nullptr;
    const KeyPlace *place = findPlace([&](const auto &candidate) {
        return candidate.usKey == QKeyCombination(event.modifiers() & Qt::KeypadModifier, key);
    });
    return place ? place : findPlace([key](const auto &other) { return other.usKey.key() == key; });
}

} // namespace

Key::Key(QAnyStringView name)
    : m_place(findPlace([name](const KeyPlace &place) {
          return QAnyStringView::compare(name, QLatin1String(place.name), Qt::CaseInsensitive) == 0;
      }))
{}

Key Key::of(const QKeyEvent &event)
{
    Key key;
    key.m_place = placeOf(event);
    const auto printed = static_cast<char32_t>(event.key());
    if (key.m_place && !key.m_place->isOnKeypad() && event.key() != key.m_place->usKey.key()
        && event.modifiers() == Qt::NoModifier && QChar::isPrint(printed))
        key.m_legend = QString::fromUcs4(&printed, 1);
    return key;
}

Key Key::of(Qt::MouseButton button)
{
    Key key;
    key.m_place =
        findPlace([button](const KeyPlace &place) { return place.mouseButton() == button; });
    return key;
}

QString Key::toString() const
{
    return isNull() ? QString() : (QLatin1String(m_place->name) + u' ' + m_legend).trimmed();
}

Key Key::fromString(const QString &text)
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    Key key(words.value(0));
    key.m_legend = words.value(1);
    return key;
}

QString Key::label() const
{
    if (isNull())
        return {};
    if (m_place->isOnKeypad())
        return tr("Num %1").arg(tr(m_place->label));
    return m_legend.isEmpty() ? tr(m_place->label) : m_legend;
}

std::optional<QPoint> Key::arrowDirection() const
{
    switch (meaningInUsLayout()) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

Qt::MouseButton Key::mouseButton() const
{
    return isNull() ? Qt::NoButton : m_place->mouseButton();
}

bool Key::isOnPad() const
{
    return !isNull() && m_place->isOnPad();
}

Qt::Key Key::meaningInUsLayout() const
{
    return isNull() ? Qt::Key_unknown : m_place->usKey.key();
}

bool Key::pauses() const
{
    return *this == Key("KeyP") || *this == Key("Escape") || *this == Key("PadStart");
}

bool Key::isReserved() const
{
    constexpr std::array names{"Enter", "NumpadEnter", "F1", "F11"};
    return pauses()
           || std::ranges::any_of(names, [this](const char *name) { return *this == Key(name); });
}

bool typesNonLatinLetter(const QKeyEvent &event)
{
    const auto character = static_cast<char32_t>(event.key());
    return QChar::isLetter(character) && QChar::script(character) != QChar::Script_Latin;
}

bool isEnterKey(const QKeyEvent &event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

} // namespace arcade
