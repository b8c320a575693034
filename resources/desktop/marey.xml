<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marey">
    <comment>Marey project</comment>
    <sub-class-of type="application/json"/>
    <icon name="marey"/>
    <glob pattern="*.marey"/>
  </mime-type>
  <mime-type type="model/x-bvh">
    <comment>Biovision motion</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bvh"/>
  </mime-type>
  <mime-type type="model/x-acclaim-motion">
    <comment>Acclaim motion</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.amc"/>
  </mime-type>
  <!-- Windows Media has this extension too, so the content decides. -->
  <mime-type type="model/x-acclaim-skeleton">
    <comment>Acclaim skeleton</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.asf"/>
    <magic priority="60"><match type="string" offset="0:1024" value=":bonedata"/></magic>
  </mime-type>
  <!-- The system's own database has glTF and OBJ. -->
  <mime-type type="model/x-fbx">
    <comment>Autodesk FBX scene</comment>
    <glob pattern="*.fbx"/>
    <magic><match type="string" offset="0" value="Kaydara FBX Binary"/></magic>
  </mime-type>
  <mime-type type="model/x-nuke-chan">
    <comment>Nuke camera</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.chan"/>
  </mime-type>
  <mime-type type="model/vnd.usda">
    <comment>USD scene, as text</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.usda"/>
    <magic><match type="string" offset="0" value="#usda "/></magic>
  </mime-type>
</mime-info>
