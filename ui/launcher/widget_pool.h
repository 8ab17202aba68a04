#pragma once

#include <QList>

namespace arcade {

/// Shows the first `count` widgets and hides the rest. None is ever deleted, because one of them
/// may be the sender of the signal that led here.
template <typename Widget, typename Create>
void showFirst(QList<Widget *> &widgets, qsizetype count, Create create)
{
    while (widgets.size() < count)
        widgets.append(create(static_cast<int>(widgets.size())));
    for (qsizetype index = 0; index < widgets.size(); ++index)
        widgets[index]->setVisible(index < count);
}

} // namespace arcade
