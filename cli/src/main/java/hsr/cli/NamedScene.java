package hsr.cli;

import hsr.io.Model;
import hsr.io.SceneFiles;
import hsr.model.BadInputException;
import hsr.model.Camera;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.scenes.BuiltIn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A scene as the command line named it.
 *
 * @param direction from the scene towards the eye, unless options say otherwise
 */
record NamedScene(String name, Model model, Vector3 direction) {
    static final String HELP =
            "An OBJ, STL, PLY, OFF, glTF or GLB file, or a built-in scene such as soup:faces=1000,seed=7.";

    /** Prints the file's notes, and shows how far the reading is. */
    static NamedScene load(String name, Subcommand command) {
        Optional<BuiltIn> builtIn = BuiltIn.named(name);
        if (builtIn.isPresent() && !SceneFiles.isModelName(name)) {
            command.status().show("making " + name);
            Model model = new Model(BuiltIn.generate(name), Vector3.Y_AXIS, List.of(), List.of());
            return new NamedScene(name, model, builtIn.get().camera().direction());
        }
        if (name.matches("[\\w-]*(:.*)?") && !Files.exists(Path.of(name))) {
            throw new BadInputException("no such file or built-in scene (see 'hsr list')").in(name);
        }
        Model model = SceneFiles.open(
                Path.of(name),
                share -> command.status().show(() -> Text.format("reading, %.0f%%: %s", 100 * share, name)));
        model.notes().forEach(note -> command.note(name + ": " + note));
        return new NamedScene(name, model, Camera.DEFAULT.direction());
    }

    Scene scene() {
        return model.scene();
    }

    NamedScene withOpacity(double opacity) {
        return new NamedScene(
                name, new Model(scene().withOpacity(opacity), model.up(), model.cameras(), model.notes()), direction);
    }
}
