import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useContent } from '../api/useContent.js'
import { Figures, Timeline } from '../blocks/lists.js'
import { Feature } from '../blocks/pictures.js'
import { Loaded } from '../loading/Loaded.js'
import { ImageView } from '../media/ImageView.js'
import { PlayOverlay } from '../media/PlayOverlay.js'
import { Card, CardGrid } from '../ui/Card.js'
import { Specs } from '../ui/Specs.js'

export function Brief(): ReactNode {
  return (
    <Loaded load={useContent('/introduce/brief')}>
      {({ title, paragraphs, picInfo, videoInfo, figures }) => (
        <div className="stack">
          <Feature title={title} image={picInfo} paragraphs={paragraphs}>
            {videoInfo && <PlayOverlay src={videoInfo} title={title} />}
          </Feature>
          <Figures items={figures} />
        </div>
      )}
    </Loaded>
  )
}

export function Milestones(): ReactNode {
  return (
    <Loaded load={useContent('/introduce/course')}>
      {(milestones) => <Timeline items={milestones.map(({ year, ...entry }) => ({ ...entry, when: String(year) }))} />}
    </Loaded>
  )
}

export function Leaders(): ReactNode {
  return (
    <Loaded load={useContent('/introduce/leaderList')}>
      {(leaders) => (
        <CardGrid count={2}>
          {leaders.map(({ role, group, duties, background }, index) => (
            <Card key={index} kicker={t(`leaders.${group}`)} title={role} text={duties}>
              <p className="card-aside">{background}</p>
            </Card>
          ))}
        </CardGrid>
      )}
    </Loaded>
  )
}

export function Certifications(): ReactNode {
  return (
    <Loaded load={useContent('/brand/build')}>
      {(certifications) => (
        <CardGrid count={certifications.length}>
          {certifications.map(({ title, scope, text, year, picInfo }) => (
            <Card
              key={title}
              kicker={t('since', { year })}
              title={title}
              text={text}
              picture={picInfo && <ImageView src={picInfo} />}
            >
              <p className="card-aside">{scope}</p>
            </Card>
          ))}
        </CardGrid>
      )}
    </Loaded>
  )
}

export function WelfareProjects(): ReactNode {
  return (
    <Loaded load={useContent('/socialResponsibility/publicWelfare')}>
      {(projects) => (
        <CardGrid count={projects.length}>
          {projects.map(({ title, text, since, figure, picInfo }) => (
            <Card
              key={title}
              kicker={t('since', { year: since })}
              title={title}
              text={text}
              picture={<ImageView src={picInfo} />}
            >
              <Specs specs={[[figure.label, `${figure.value} ${figure.unit}`]]} />
            </Card>
          ))}
        </CardGrid>
      )}
    </Loaded>
  )
}
