package hsr.io.camera;

import hsr.io.JsonField;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands each part of a camera file in JSON or YAML to the reader of its format. */
final class TextFormats {
    private TextFormats() {}

    /** The file is null for JSON that is in none. */
    static CameraFile read(CameraText text, @Nullable Path file, World world) {
        Notes notes = new Notes();
        List<CameraFrame> frames = new ArrayList<>();
        List<CameraFrame> inOriginalWorld = new ArrayList<>();
        boolean isOurs = file != null;
        for (JsonField part : text.parts()) {
            if (NerfReader.knows(part)) {
                frames.addAll(NerfReader.read(new Keys(part, notes, PoseConvention.NERF), file, world));
            } else if (Open3dReader.knows(part)) {
                inOriginalWorld.addAll(Open3dReader.read(new Keys(part, notes, PoseConvention.OPENCV)));
            } else if (SplattingReader.knows(part)) {
                inOriginalWorld.add(SplattingReader.read(new Keys(part, notes, PoseConvention.SPLATTING)));
            } else if (BopReader.knows(part)) {
                inOriginalWorld.addAll(BopReader.read(new Keys(part, notes, PoseConvention.OPENCV)));
            } else {
                OpenCvReader reader = new OpenCvReader(new Keys(part, notes, PoseConvention.OPENCV), text.isYaml());
                inOriginalWorld.addAll(reader.frames());
                isOurs &= !reader.isFromOpenCv();
                continue;
            }
            isOurs = false;
        }
        frames.addAll(inOriginalWorld.isEmpty() ? List.of() : world.place(inOriginalWorld));
        return CameraFile.of(frames, isOurs, notes, file, place -> dataFilesOf(text, place));
    }

    private static Stream<Path> dataFilesOf(CameraText text, Path file) {
        List<String> bareNames = text.parts().stream()
                .filter(SplattingReader::knows)
                .map(entry -> entry.get("img_name").node().asText())
                .toList();
        return Stream.of(
                        DataFiles.namedBy(file, text.texts().stream()),
                        DataFiles.namedBy(file, text.parts().stream().flatMap(NerfReader::imagesIn)),
                        DataFiles.imagesNear(file, bareNames),
                        text.parts().stream().anyMatch(BopReader::knows)
                                ? DataFiles.inFolders(DataFiles.folderOf(file), BopReader.DATA_FOLDERS)
                                : Stream.<Path>empty())
                .flatMap(files -> files);
    }
}
