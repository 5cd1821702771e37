package hsr.io.camera;

import hsr.io.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the last camera file until it changes, since a large model takes longer to read than a frame to render. */
public final class RecentCameraFile {
    /** Some file systems keep times to two seconds, so a younger file could change again unnoticed. */
    private static final long SETTLING_MILLIS = 2000;

    private record Stamp(Path part, @Nullable Object identity, long size, FileTime modified) {}

    private List<Stamp> stamps = List.of();
    private World keptWorld = World.UNSAID;
    private @Nullable CameraFile kept;

    public CameraFile read(Path path, World world) {
        List<Stamp> now = Stream.concat(
                        CameraParts.of(path).stream(), world.dataparser().filter(Files::exists).stream())
                .map(RecentCameraFile::stampOf)
                .toList();
        if (kept != null && now.equals(stamps) && world.equals(keptWorld)) {
            return kept;
        }
        boolean hasSettled = now.stream()
                .allMatch(stamp -> Math.abs(System.currentTimeMillis() - stamp.modified.toMillis()) > SETTLING_MILLIS);
        CameraFile file = CameraFile.read(path, world);
        kept = hasSettled ? file : null;
        stamps = now;
        keptWorld = world;
        return file;
    }

    private static Stamp stampOf(Path part) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(part, BasicFileAttributes.class);
            return new Stamp(part, attributes.fileKey(), attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            throw FileFaults.of(part, e);
        }
    }
}
