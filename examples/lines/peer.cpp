// Open CASCADE's side of the race: peer MODEL N F.obj
// It lays out N x N x N parts (N x N for blocks), meshes them into F.obj, and removes their hidden lines from one side.
// It prints the triangles, the milliseconds of the fastest of five runs, and the visible length.
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <HLRAlgo_EdgeIterator.hxx>
#include <HLRAlgo_EdgeStatus.hxx>
#include <HLRAlgo_Projector.hxx>
#include <HLRBRep_PolyAlgo.hxx>
#include <OSD_Timer.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>

namespace {

constexpr double PITCH = 12;

// From 0 to 1, evenly spread over the parts, and the same on every machine.
double share(int part, double irrational) { return std::fmod((part + 1) * irrational, 1.0); }

TopoDS_Shape drilledPlate() {
  TopoDS_Shape solid = BRepPrimAPI_MakeBox(gp_Pnt(-3.9, -3.9, -0.5), gp_Pnt(3.9, 3.9, 0.5));
  for (double x : {-2.4, 0.0, 2.4}) {
    for (double y : {-2.4, 0.0, 2.4}) {
      solid = BRepAlgoAPI_Cut(solid, BRepPrimAPI_MakeCylinder(gp_Ax2(gp_Pnt(x, y, -2), gp::DZ()), 0.75, 4));
    }
  }
  return solid;
}

TopoDS_Compound layOut(const std::string& name, int n) {
  const bool isCity = name == "blocks";
  const TopoDS_Shape original = name == "plates" ? drilledPlate() : BRepPrimAPI_MakeTorus(3.6, 1.1).Shape();
  TopoDS_Compound model;
  BRep_Builder().MakeCompound(model);
  for (int part = 0; part < n * n * (isCity ? 1 : n); part++) {
    const gp_XYZ place = gp_XYZ(part % n, part / n % n, part / (n * n)) * PITCH;
    const double a = share(part, std::sqrt(2)), b = share(part, std::sqrt(3)), c = share(part, std::sqrt(5));
    gp_Trsf pose;
    if (!isCity) pose.SetRotation(gp_Ax1(gp::Origin(), gp_Dir(a - 0.5, b - 0.5, 0.2)), 0.2 + 2.7 * c);
    pose.SetTranslationPart(gp_Vec(place));
    const TopoDS_Shape shape = isCity ? BRepPrimAPI_MakeBox(5 + 4 * a, 5 + 4 * b, 5 + 40 * c).Shape() : original;
    BRep_Builder().Add(model, BRepBuilderAPI_Transform(shape, pose, /* copy */ true));
  }
  return model;
}

int save(const TopoDS_Shape& model, std::ostream& obj) {
  TopTools_IndexedMapOfShape faces;
  TopExp::MapShapes(model, TopAbs_FACE, faces);
  int total = 0;
  obj << std::setprecision(17);
  for (int index = 1; index <= faces.Extent(); index++) {
    const TopoDS_Face& face = TopoDS::Face(faces(index));
    TopLoc_Location location;
    const Handle(Poly_Triangulation) tiles = BRep_Tool::Triangulation(face, location);
    for (int node = 1; node <= tiles->NbNodes(); node++) {
      const gp_Pnt at = tiles->Node(node).Transformed(location);
      obj << "v " << at.X() << ' ' << at.Y() << ' ' << at.Z() << '\n';
    }
    for (int tile = 1; tile <= tiles->NbTriangles(); tile++) {
      obj << 'f';
      for (int corner : {1, 2, 3}) {
        const int wound = face.Orientation() == TopAbs_REVERSED ? 4 - corner : corner;
        obj << ' ' << tiles->Triangle(tile)(wound) - tiles->NbNodes() - 1;
      }
      obj << '\n';
    }
    total += tiles->NbTriangles();
  }
  return total;
}

// Of outlines and sharp edges, seen from (2, -3, 1.5) with z up.
double visibleLength(const TopoDS_Shape& model) {
  Handle(HLRBRep_PolyAlgo) remover = new HLRBRep_PolyAlgo(model);
  remover->Projector(HLRAlgo_Projector(gp_Ax2(gp::Origin(), gp_Dir(2, -3, 1.5), gp_Dir(3, 2, 0))));
  remover->Update();
  double sum = 0;
  for (remover->InitHide(); remover->MoreHide(); remover->NextHide()) {
    TopoDS_Shape owner;
    HLRAlgo_EdgeStatus hiding;
    Standard_Boolean isTangent, isSeam, isOutline, isInternal;
    const HLRAlgo_BiPoint::PointsT& segment = remover->Hide(hiding, owner, isTangent, isSeam, isOutline, isInternal);
    if (isOutline || !isTangent) {
      HLRAlgo_EdgeIterator stretch;
      for (stretch.InitVisible(hiding); stretch.MoreVisible(); stretch.NextVisible()) {
        Standard_Real start, end;
        Standard_ShortReal startTolerance, endTolerance;
        stretch.Visible(start, startTolerance, end, endTolerance);
        sum += (end - start) * (segment.PntP22D() - segment.PntP12D()).Modulus();
      }
    }
  }
  return sum;
}

}  // namespace

int main(int count, char** words) {
  if (count != 4) {
    std::cerr << "usage: peer blocks|plates|rings N F.obj\n";
    return 2;
  }
  const TopoDS_Compound model = layOut(words[1], std::stoi(words[2]));
  const BRepMesh_IncrementalMesh mesher(model, /* deflection */ 0.05, /* relative */ false, /* angle */ 0.3);
  std::ofstream obj(words[3]);
  const int triangles = save(model, obj);
  double fastest = INFINITY, length = 0;
  for (int run = 0; run < 5; run++) {
    OSD_Timer timer;
    timer.Start();
    length = visibleLength(model);
    fastest = std::fmin(fastest, 1000 * timer.ElapsedTime());
  }
  std::cout << std::setprecision(10) << triangles << ' ' << fastest << ' ' << length << '\n';
  return obj.flush() ? 0 : 1;
}
