#pragma once

#include <QMap>
#include <QObject>
#include <QTimer>

namespace arcade {

/// Texts by key, in an INI file with a format version. Only changed keys are written, so another
/// running copy's changes survive, and nothing that could not be read is written over.
class Store : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    explicit Store(QString path);
    ~Store() override;

    /// Empty if there is none.
    QString text(const QString &key) const { return m_texts.value(key); }
    QStringList keysIn(const QString &group) const;

    /// An empty text removes the key. The change reaches the disk within a second.
    void setText(const QString &key, const QString &text);
    void save();

Q_SIGNALS:
    /// Sent at most once. The changes still hold until the program ends.
    void savingFailed(const QString &message);

private:
    bool keepCopyOfDamagedFile() const;
    void reportOnce(const QString &message);

    QString m_path;
    QMap<QString, QString> m_texts;
    QMap<QString, QString> m_unsaved;
    QTimer m_saveTimer;
    bool m_isDamaged = false;
    bool m_hasReported = false;
};

} // namespace arcade
