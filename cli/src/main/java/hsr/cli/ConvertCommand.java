package hsr.cli;

import hsr.checking.Catalogue;
import hsr.io.ObjWriter;
import hsr.io.OutputFile;
import hsr.io.Text;
import hsr.model.Scene;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write a scene as OBJ, with the same face ids and doubles.")
final class ConvertCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    String sceneName = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "F.obj",
            description = "The file to write.")
    Path output = Path.of("");

    @Option(names = "--triangles", description = "Write each triangle as a face.")
    boolean triangles;

    @Override
    int run(Catalogue catalogue) {
        OutputFile file = files.output(output, ".obj");
        Scene read = load(sceneName).scene();
        Scene scene = triangles ? read.asTriangles() : read;
        status().show("writing " + output);
        file.write(out -> ObjWriter.write(scene, out));
        out().println("Wrote " + output + " with " + Text.count(scene.faceCount(), "face") + ".");
        return Hsr.SUCCESS;
    }
}
