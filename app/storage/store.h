#pragma once

#include "app/storage/ini_file.h"

#include <QTimer>

#include <memory>

namespace arcade {

class Scribe;

/// Texts by key, kept in an INI file. Only changes are written, so another running copy's survive.
/// A damaged file is set aside, and a newer one left alone.
class Store : public QObject
{
    Q_OBJECT

public:
    Store(QString path, IniFile::Kind kind, Scribe &scribe);
    ~Store() override { save(); }

    /// Empty if there is none.
    QString text(const QString &key) const { return m_texts.value(key); }
    QStringList keysIn(const QString &group) const;

    /// An empty text removes the key. The change goes to the scribe within a second.
    void setText(const QString &key, const QString &text);
    void save();

private:
    using Changes = QMap<QString, QString>;
    struct Writer;

    void post(const Changes &changes);

    Scribe &m_scribe;
    /// Used only on the scribe's thread, where it may outlive the store.
    std::shared_ptr<Writer> m_writer;
    QMap<QString, QString> m_texts;
    Changes m_unsaved;
    QTimer m_saveTimer;
};

} // namespace arcade
