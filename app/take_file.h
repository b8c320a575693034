#pragma once

#include "app/arguments.h"
#include "core/evaluate/played_take.h"

namespace marey {

/// The file that a tool takes its take from. Of a project, the tool changes one character and keeps all the rest.
class TakeFile {
public:
    /// Declares --object, and the options for writing.
    static void addOptions(Arguments& arguments);

    /// The option names the character, if it is given.
    TakeFile(Arguments& arguments, const QString& path, const ReadOptions& options, const QString& option = "object");

    /// What the character plays.
    Take take() const { return playedTake(scene_, character_); }

    /// Writes `take` to `path`: within its project if that is a project too, within its model file's scene if it can
    /// hold one, and otherwise alone. A take that is written alone gets `name`, or else the name of its new file. The
    /// scene has at least `frames` frames, counted at the take's rate from its start.
    void write(const Take& take, const QString& path, const QString& name = {}, int frames = 0) const;

    /// What is written wears the skin of that file's character, if it has one, and not this one's.
    void wear(const TakeFile& other);

private:
    /// The take by this name, at its own rate: alone, or among all else that the file holds.
    Scene sceneWith(const Take& take, const QString& name, bool keepsRest) const;

    Arguments& arguments_;
    QString path_;
    Scene scene_;
    ObjectId character_;
    /// What a written take wears if it has this skeleton's shape.
    Shared<Model> skin_;
    Shared<Skeleton> wearer_;
};

/// What a file's character plays, named after the file, and that character. Throws if it has none.
std::pair<Clip, Object> readPlayedClip(Arguments& arguments, const QString& path);

} // namespace marey
