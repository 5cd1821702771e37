package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.FaceStyle;
import hsr.model.Vector3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreeMfTest {
    private static final String MESH =
            "<mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='1' y='0' z='0'/><vertex x='0' y='1' z='0'/>"
                    + "</vertices><triangles><triangle v1='0' v2='1' v3='2'/></triangles></mesh>";
    private static final String FIRST = "<object id='1'>" + MESH + "</object>";
    private static final String PLAIN = model(FIRST, "<item objectid='1'/>");

    @TempDir
    Path folder;

    private static String model(String resources, String items) {
        return "--- 3D/3dmodel.model\n<model><resources>" + resources + "</resources><build>" + items
                + "</build></model>";
    }

    private static String sample(String name) throws IOException {
        return Files.readString(Samples.FOLDER.resolve("3mf/" + name + ".txt"));
    }

    private Path write(String parts) throws IOException {
        return write(Containers.archive(parts));
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("a.3mf"), bytes);
    }

    private static List<Vector3> triangle(double size, double z) {
        return List.of(new Vector3(0, 0, z), new Vector3(size, 0, z), new Vector3(0, size, z));
    }

    private static List<String> namesOf(Model model) {
        return Samples.styles(model.scene()).stream().map(FaceStyle::object).toList();
    }

    @Test
    void bambuKeepsMeshesInOtherPartsAndTheirNamesAndRolesInItsSettings() throws IOException {
        Model model = Samples.open(write(sample("bambu")));
        assertThat(Samples.faces(model.scene())).containsExactly(triangle(1, 0), triangle(1, 2), triangle(25.4, 3));
        assertThat(namesOf(model)).containsExactly("floor", "lid", "renamed");
        assertThat(model.notes()).hasSize(2);
        assertThat(model.notes().get(0)).contains("'hole'", "left out", "cut away");
        assertThat(model.notes().get(1)).contains("'blocker'", "support_blocker");
    }

    @Test
    void prusaKeepsVolumesInOneMeshAndCopiesAsComponents() throws IOException {
        Model model = Samples.open(write(sample("prusa")));
        assertThat(Samples.faces(model.scene())).containsExactly(triangle(1, 0), triangle(1, 1));
        assertThat(model.scene().vertexCount()).isEqualTo(6);
        assertThat(namesOf(model)).containsExactly("nut & bolt", "nut & bolt");
        assertThat(model.notes()).hasSize(2);
        Samples.assertRefused(write(sample("prusa").replace("lastid=\"2\"", "lastid=\"3\"")), "triangles 2 to 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "type='other'>|``",
                "><metadatagroup><metadata name='cura:anti_overhang_mesh'>True</metadata></metadatagroup>|``",
                ">|{\"objects\":[{\"id\":3,\"volumes\":[{\"id\":1,\"type\":\"ModelPart\"},{\"id\":2,\"type\":\"NegativeVolume\"}]}]}"
            })
    void otherHelperVolumesAreLeftOutWithANote(String object, String project) throws IOException {
        Model model = Samples.open(write(model(
                        FIRST + "<object id='2' " + object + MESH
                                + "</object><object id='3'><components><component objectid='2'/>"
                                + "<component objectid='1' transform='2 0 0 0 2 0 0 0 2 0 0 0'/></components></object>",
                        "<item objectid='3'/>")
                + (project.isEmpty() ? "" : "\n--- Metadata/PrusaSlicer3_project.json\n" + project)));
        assertThat(Samples.faces(model.scene())).containsExactly(triangle(2, 0));
        assertThat(model.notes()).singleElement().asString().contains("object 2", "left out");
    }

    @Test
    void coloursComeFromTheTriangleOrItsObjectAndTheUnitIsKept() throws IOException {
        Model model = Samples.open(write(sample("colours")));
        assertThat(Samples.styles(model.scene()))
                .containsExactly(
                        new FaceStyle(0xFF0000, 1, "tile"),
                        new FaceStyle(0x00FF00, 0.2, "tile"),
                        new FaceStyle(0x302010, 1, "tile"),
                        FaceStyle.PLAIN.withObject("tile"));
        assertThat(Samples.faces(model.scene())).containsOnly(triangle(1, 0));
        assertThat(model.millimetresPerUnit()).hasValue(10);
        assertThat(model.up()).isEqualTo(Vector3.Z_AXIS);
    }

    @Test
    void aComponentMovesBeforeItsItemAndAMirrorKeepsFronts() throws IOException {
        Model model = Samples.open(write(model(
                FIRST
                        + "<object id='2' name='pair'><components><component objectid='1' transform='0 1 0 -1 0 0 0 0 1 5 0 0'/></components></object>",
                "<item objectid='2' transform='-1 0 0 0 1 0 0 0 1 0 0 7'/><item objectid='1'/>")));
        assertThat(Samples.faces(model.scene()))
                .containsExactly(
                        List.of(new Vector3(-5, 0, 7), new Vector3(-4, 0, 7), new Vector3(-5, 1, 7)), triangle(1, 0));
        assertThat(namesOf(model)).containsExactly("pair", "object 1");
    }

    @Test
    void textAndPackingChangeNothing() throws IOException {
        String marked = PLAIN.replace("<model>", "\uFEFF<?xml version='1.0' encoding='utf-8'?>\r\n<!-- a --><model>")
                .replace("'1'", "' 1 '");
        Path gzipped = Files.write(folder.resolve("a.3MF.gz"), Samples.gzipped(Containers.archive(marked)));
        assertThat(Samples.faces(SceneFiles.read(gzipped))).containsExactly(triangle(1, 0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<model>|<model unit='ell'>|3D/3dmodel.model: line 1: the unit 'ell'",
                "<model>|<model xmlns:b='http://schemas.microsoft.com/3dmanufacturing/beamlattice/2017/02' requiredextensions='b'>|the extension 'beamlattice/2017/02' is not supported",
                "</mesh>|<b:beamlattice/></mesh>|'beamlattice' is not supported",
                "<model>|<!DOCTYPE model [<!ENTITY a 'b'>]><model>|it has a DTD",
                "</model>|``|not valid XML",
                "</model>|</model><model/>|not valid XML",
                "x='1'|x='1,5'|decimal comma",
                "x='1'|x='NaN'|not a finite number",
                "x='1'|``|this vertex lacks the attribute x",
                "v3='2'|v3='3'|vertex index 3 is out of range",
                "objectid='1'|objectid='2'|there is no object 2",
                "objectid='1'|objectid='1' p:path='/3D/b.model'|its part '/3D/b.model' is missing",
                "objectid='1'|objectid='1' transform='1 0 0'|12 numbers",
                "</resources>|<object id='1'/></resources>|two objects have the id 1",
                "</mesh>|</mesh><components><component objectid='1'/></components>|cycle of components",
                "<item objectid='1'/>|``|no faces",
                "3D/3dmodel.model|a.stl|its part '_rels/.rels' is missing"
            })
    void refusalsNameThePlaceAndTheCause(String sound, String faulty, String cause) throws IOException {
        Samples.assertRefused(write(PLAIN.replace(sound, faulty)), cause);
    }

    /** Each level has that many copies of the one below, down to object 1. */
    private static String levels(int count, int copies) {
        return IntStream.rangeClosed(2, count)
                .mapToObj(id -> "<object id='" + id + "'><components>"
                        + ("<component objectid='" + (id - 1) + "'/>").repeat(copies) + "</components></object>")
                .collect(Collectors.joining());
    }

    @Test
    void componentsCannotExpandPastTheLimits() throws IOException {
        Samples.assertRefused(
                write(model(FIRST + levels(31, 2), "<item objectid='31'/>")),
                "1,073,741,824 triangles are over the limit");
        Samples.assertRefused(
                write(model(FIRST + levels(20_000, 1), "<item objectid='20000'/>")), "nesting is over the limit");
        Path hollow = write(model(
                "<object id='1'/>" + levels(90, 2) + FIRST.replace("id='1'", "id='99'"),
                "<item objectid='90'/><item objectid='99'/>"));
        assertThat(SceneFiles.read(hollow).faceCount()).isOne();
    }

    @Test
    void anArchiveMustBeWholeAndHoldWhatItDeclares() throws IOException {
        byte[] bytes = Containers.archive(PLAIN);
        Samples.assertRefused(write(Arrays.copyOf(bytes, bytes.length - 30)), "truncated");
        int entry = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer changed = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Samples.assertRefused(write(changed.putInt(entry + 16, 0).array()), "ZIP data is damaged");
        Samples.assertRefused(write(changed.putInt(entry + 24, 10).array()), "longer than the archive declares");
    }

    @Test
    void theLimitOnUnpackedBytesIsForAllPartsTogether() throws IOException {
        byte[] bytes = Containers.archive(sample("prusa"));
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        ByteBuffer changed = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int entry = text.indexOf("PK\1\2"); entry >= 0; entry = text.indexOf("PK\1\2", entry + 1)) {
            changed.putInt(entry + 24, 3 << 30);
        }
        Samples.assertRefused(write(bytes), "over the limit of 8 GiB");
    }
}
