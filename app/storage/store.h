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
    ~Store() override;

    /// Empty if there is none.
    QString text(const QString &key) const { return m_texts.value(key); }
    QStringList keysIn(const QString &group) const;

    /// Those in the file now, which another running copy may have added to.
    QStringList keysOnDisk() const;

    /// For texts that are garbled. The file is set aside, and then loses those keys.
    void discardDamaged(const QStringList &keys);
    /// An empty text removes the key. The change goes to the scribe within a second.
    void setText(const QString &key, const QString &text);
    void save();
    /// For a later job of the scribe: whether all that was saved before it has reached the file.
    std::function<bool()> writtenCheck() const;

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
