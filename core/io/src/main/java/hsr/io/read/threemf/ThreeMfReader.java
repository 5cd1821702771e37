package hsr.io.read.threemf;

import hsr.io.TemporaryFolder;
import hsr.io.Text;
import hsr.io.read.SharedStyles;
import hsr.io.read.Source;
import hsr.io.read.Transform;
import hsr.model.BadInputException;
import hsr.model.Limit;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;

/** Places the objects of a 3MF file's build, in the unit of its start part. */
public final class ThreeMfReader {
    public record Build(Scene scene, double millimetresPerUnit) {}

    private static final String RELATIONSHIPS = "_rels/.rels";
    private static final String USUAL_START = "/3D/3dmodel.model";
    private static final int MOST_PLACEMENTS = 300_000_000;

    private ThreeMfReader() {}

    public static Build read(Source source) throws IOException {
        if (source.size().isPresent()) {
            return read(source.path(), source);
        }
        // An archive lists its parts at its end, so one that is gzipped or piped has to be stored first.
        try (TemporaryFolder folder = new TemporaryFolder("hsr-3mf")) {
            Path copy = folder.file("model.3mf");
            Files.copy(source.content(), copy);
            return read(copy, source);
        }
    }

    private static Build read(Path file, Source source) throws IOException {
        try (Archive archive = new Archive(file, source)) {
            String start = archive.has(RELATIONSHIPS) || !archive.has(USUAL_START)
                    ? archive.read(RELATIONSHIPS, in -> Xml.parse(in, "Relationships", ThreeMfReader::startPathOf))
                    : USUAL_START;
            Assembler assembler = new Assembler(archive, start, source);
            return new Build(sceneOf(assembler.build()), assembler.start.micronsPerUnit / 1000.0);
        }
    }

    private static String startPathOf(Xml xml) throws XMLStreamException {
        while (xml.nextChildAt(1, "Relationship")) {
            if (xml.text("Type", "").endsWith("/3dmodel")) {
                return xml.text("Target");
            }
        }
        throw new BadInputException("it names no 3D model");
    }

    private static Scene sceneOf(Assembly build) {
        if (build.triangles == 0) {
            throw new BadInputException("no faces: its build places no mesh that is a surface");
        }
        Limit.TRIANGLES.require((long) build.triangles);
        if (build.placements > MOST_PLACEMENTS) {
            throw new BadInputException(
                    "its components are over the limit of " + Text.whole(MOST_PLACEMENTS) + ", counting every copy");
        }
        SceneBuilder scene = Scene.builder();
        build.addTo(scene, Transform.IDENTITY, "", new SharedStyles());
        return scene.build();
    }
}
