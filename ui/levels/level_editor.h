#pragma once

#include <QMainWindow>

namespace arcade {

/// A window that edits one level set, and leaves the files to its owner. It keeps
/// isWindowModified() up to date.
class LevelEditor : public QMainWindow
{
    Q_OBJECT

public:
    /// Takes a valid set, or an empty text for a new one.
    virtual void load(std::string_view text) = 0;
    virtual std::string text() const = 0;
    virtual void markSaved() = 0;

Q_SIGNALS:
    void newRequested();
    void openRequested();
    void saveRequested();
    void saveAsRequested();
    /// Carries a set of the one level to try.
    void trialRequested(const std::string &text);
};

} // namespace arcade
