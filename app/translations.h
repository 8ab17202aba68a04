#pragma once

#include <QTranslator>

#include <memory>
#include <vector>

namespace arcade {

/// Keeps the program's and Qt's own texts, and the default locale, in one language.
class Translations
{
public:
    /// An empty code follows the system. Widgets hear of the change through the event loop.
    void use(const QString &code);

    /// The first shipped language that the locale asks for, or else English.
    static QString bestFor(const QLocale &locale);

private:
    QString m_code;
    std::vector<std::unique_ptr<QTranslator>> m_installed;
};

} // namespace arcade
